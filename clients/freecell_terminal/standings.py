"""A race's racers in order, beside a table or on a screen of their own."""

from rich.table import Table
from rich.text import Text
from textual.widget import Widget

from freecell_engine.wording import counted, duration
from freecell_protocol.races import RaceInfo, RacerInfo
from freecell_sdk import Client, LiveRace
from freecell_terminal.bars import progress
from freecell_terminal.drawing import GOLD, MUTED

_STATUS_WORDS = {"resigned": "gave up", "absent": "not there"}


def in_order(race: RaceInfo) -> list[RacerInfo]:
    def rank(racer: RacerInfo) -> tuple[int, bool, int]:
        return racer.place or len(race.racers) + 1, racer.status != "playing", -racer.solved

    return sorted(race.racers, key=rank)


def time_left(race: RaceInfo, client: Client) -> str | None:
    running = race.state == "running" and race.ends_ms
    return duration((race.ends_ms or 0) - client.now_ms) if running else None


def standings(race: RaceInfo, me: str, pointed: int | None, rows: int) -> Table:
    """As many racers as fit: the leaders, or those around the one who is pointed at."""
    table = Table.grid(padding=(0, 2))
    for _ in range(6):
        table.add_column(no_wrap=True, max_width=26)
    first = max((pointed or 0) - rows + 1, 0)
    for at, racer in list(enumerate(in_order(race)))[first : first + rows]:
        started = racer.status not in ("waiting", "absent") and not racer.hidden
        table.add_row(
            f"{'>' if at == pointed else ' '} {racer.place or '':>2}",
            _name(racer, me),
            progress(racer.solved, 15) if started else "",
            counted(racer.moves, "move") if started else "host" * (racer.player == race.host),
            _status(racer),
            _rating(racer),
        )
    return table


class RacePanel(Widget):
    """Two rows for each racer, in a narrow column."""

    DEFAULT_CLASSES = "panel"

    def __init__(self, race: LiveRace, client: Client) -> None:
        super().__init__()
        self._race = race
        self._client = client

    def render(self) -> Text:
        race, me, width = self._race.info, self._client.player.id, self.size.width
        racers = in_order(race)
        shown = racers[: max((self.size.height - 2) // 2, 1)]
        if self._race.me and self._race.me not in shown:
            shown[-1] = self._race.me
        left = time_left(race, self._client)
        lines = [Text(f"{left} left" if left else race.state.capitalize(), MUTED), Text()]
        for racer in shown:
            name = Text(f"{racer.place or racers.index(racer) + 1} ") + _name(racer, me)
            name.truncate(width, overflow="ellipsis")
            bar = progress(racer.solved, width)
            lines += [
                name,
                bar
                if racer.status == "playing" and not racer.hidden
                else Text(f"  {_status(racer)}"),
            ]
        return Text("\n", no_wrap=True).join(lines)


def _name(racer: RacerInfo, me: str) -> Text:
    name = (racer.name, f"bold {GOLD}" if racer.player == me and not racer.recorded else "")
    return Text.assemble(("[bot] " * racer.bot + "[recorded] " * racer.recorded, MUTED), name)


def _status(racer: RacerInfo) -> str:
    if racer.status == "won":
        return f"won in {duration(racer.elapsed_ms, tenths=True)}"
    if racer.timed_out:
        return "offline too long"
    if racer.status == "expired":  # cards home decide these racers' places
        return f"unfinished, {racer.home} home"
    if racer.status in ("waiting", "playing") and not racer.connected:
        return "away"
    if racer.status == "waiting":
        return "ready" if racer.ready else "not ready"
    return _STATUS_WORDS.get(racer.status, racer.status)


def _rating(racer: RacerInfo) -> str:
    change = "" if racer.rating_change is None else f" {racer.rating_change:+}"
    return "" if racer.rating is None else f"{racer.rating}{change}"

"""What a race's link shows in a chat: its standings, and nothing of its deal. No I/O."""

from freecell_engine import VARIANTS
from freecell_engine.wording import duration
from freecell_protocol.races import RaceInfo, RacerInfo
from freecell_server.players.wording import marked_name
from freecell_web.site import Preview

_MOST_NAMED = 5


def preview_of(race: RaceInfo) -> Preview:
    game = VARIANTS[race.variant]
    subject = f"{game.name_with(race.cells)} race"
    if race.state == "waiting":
        host = next(_name(racer) for racer in race.racers if racer.player == race.host)
        return Preview(f"Join {host}'s {subject}", "The same cards for all, at the same moment.")
    # A chat keeps a preview for good, so it holds only places, which do not change.
    placed = sorted((one for one in race.racers if one.place), key=lambda one: one.place or 0)
    parts = [f"{one.place}. {_name(one)} {_result(one)}" for one in placed[:_MOST_NAMED]]
    if len(placed) > _MOST_NAMED:
        parts.append(f"and {len(placed) - _MOST_NAMED} more")
    if race.state != "finished":
        parts.append("Watch live.")
    if placed and placed[0].place == 1:
        subject = f"{_name(placed[0])} came first in this {subject}"
    return Preview(subject, " · ".join(parts) or "See the results.")


def _name(racer: RacerInfo) -> str:
    return marked_name(racer.name, racer.bot)


def _result(racer: RacerInfo) -> str:
    if racer.status == "won":
        return duration(racer.elapsed_ms)
    return f"({racer.home} home)" if racer.status == "expired" else "(did not finish)"

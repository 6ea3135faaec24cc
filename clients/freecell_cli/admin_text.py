"""Cases and rulings as `freecell admin` prints them."""

from datetime import UTC, datetime

from freecell_engine import VARIANTS
from freecell_engine.wording import counted, duration
from freecell_server.fair_play.cases import Case
from freecell_server.fair_play.storage import Ruling
from freecell_server.games.result import Result
from freecell_server.players.player import Player
from freecell_server.puzzles.records import Rush


def case_lines(case: Case) -> list[str]:
    """Without the deal's number, which may still be secret from the operator too."""
    result = case.result
    fields = {
        "player": player_words(case.player),
        **(_result_fields(result) if result else {}),
        **(_rush_fields(case.rush) if case.rush else {}),
        "reports": ", ".join(f"{why} ({count})" for why, count in case.reports.most_common()),
    }
    details = (f"  {name:<9} {value}" for name, value in fields.items() if value)
    if judged := result or case.rush:
        return [f"{case.subject[1]}  {judged.standing.state}", *details]
    return [f"{case.player.id}  reported player", *details]


def player_words(player: Player) -> str:
    marks = ", bot" * player.bot + ", banned" * player.banned + ", owner" * player.owner
    return f"{player.name} ({player.id}{marks})"


def ruling_line(ruling: Ruling) -> str:
    named = {"game": ruling.game, "player": ruling.player, "by": ruling.by}
    subjects = "".join(f" {word} {id_}" for word, id_ in named.items() if id_)
    note = f": {ruling.english_note}" if ruling.note else ""
    return f"{_moment(ruling.at_ms)}  {ruling.action}{subjects}{note}"


def _result_fields(result: Result) -> dict[str, str]:
    record, standing = result.record, result.standing
    played = [
        f"{VARIANTS[record.variant].name} {record.origin} {record.day or ''}".strip(),
        result.game.last.status,
        duration(result.elapsed_ms, tenths=True),
        counted(result.moves, "move"),
        f"ended {_moment(result.finished_ms)}",
    ]
    return {
        "game": ", ".join(played),
        "reason": standing.english_reason,
        "evidence": ", ".join(f"{name}={value}" for name, value in standing.evidence.items()),
    }


def _rush_fields(rush: Rush) -> dict[str, str]:
    played = f"{rush.solved} solved in {duration(rush.elapsed_ms, tenths=True)}"
    return {
        "rush": f"{VARIANTS[rush.variant].name} {rush.day}, {played}",
        "reason": rush.standing.english_reason,
    }


def _moment(ms: int) -> str:
    return f"{datetime.fromtimestamp(ms / 1000, UTC):%Y-%m-%d %H:%M:%S} UTC"

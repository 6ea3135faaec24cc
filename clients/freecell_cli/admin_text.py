"""Cases and rulings as `freecell admin` prints them."""

from datetime import UTC, datetime

from freecell_engine import VARIANTS
from freecell_engine.wording import counted
from freecell_server.fair_play.docket import Case
from freecell_server.fair_play.rulings import Ruling
from freecell_terminal.words import duration


def case_lines(case: Case) -> list[str]:
    """Without the deal's number, which may still be secret from the operator too."""
    result = case.result
    record, player, standing = result.record, result.player, result.standing
    marks = ", bot" * player.bot + ", banned" * player.banned
    played = [
        f"{VARIANTS[record.variant].name} {record.origin} {record.day or ''}".strip(),
        result.game.last.status,
        duration(result.elapsed_ms, tenths=True),
        counted(result.moves, "move"),
        f"ended {_moment(result.finished_ms)}",
    ]
    fields = {
        "player": f"{player.name} ({player.id}{marks})",
        "game": ", ".join(played),
        "reason": standing.reason,
        "evidence": ", ".join(f"{name}={value}" for name, value in standing.evidence.items()),
        "reports": ", ".join(f"{why} ({count})" for why, count in case.reports.most_common()),
    }
    details = (f"  {name:<9} {value}" for name, value in fields.items() if value)
    return [f"{record.id}  {standing.state}", *details]


def ruling_line(ruling: Ruling) -> str:
    game = f" game {ruling.game}" if ruling.game else ""
    note = f": {ruling.note}" if ruling.note else ""
    return f"{_moment(ruling.at_ms)}  {ruling.action}{game} player {ruling.player}{note}"


def _moment(ms: int) -> str:
    return f"{datetime.fromtimestamp(ms / 1000, UTC):%Y-%m-%d %H:%M:%S} UTC"

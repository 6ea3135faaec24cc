"""How games, times and outcomes are put into words."""

from freecell_engine import VARIANTS, Board
from freecell_engine.cards import RANKS
from freecell_engine.runs import run_limit
from freecell_engine.wording import counted, duration
from freecell_protocol.games import GameInfo
from freecell_protocol.leaderboards import Outcome
from freecell_protocol.solving import Hint

GRADES = dict(enumerate(("Very easy", "Easy", "Medium", "Hard", "Very hard"), start=1))
HELD = "A result waits for a moderator"


def rules_name(variant: str, cells: int | None) -> str:
    game = VARIANTS[variant]
    return game.name_with(cells)


def game_title(info: GameInfo) -> str:
    name = rules_name(info.variant, info.cells)
    if info.day:
        return f"{name} daily"
    if contest := info.terms.contests.get("tournament"):
        kind = "duel" if info.origin == "duel" else "tournament"
        return f"{name} {kind}, deal {contest.partition(':')[2]}"
    if contest := info.terms.contests.get("gauntlet"):
        return f"{name} gauntlet, deal {contest.partition(':')[2]}"
    if info.origin == "race":
        return f"{name} race"
    return f"{name} #{info.deal}" if info.deal else f"{name} position"


def welcome(grade: int | None) -> str:
    return (f"{GRADES[grade]}. " if grade in GRADES else "") + "Type a move, such as 3a"


def longest_run(board: Board) -> str:
    limit = run_limit(board)
    return str(limit) if limit < len(RANKS) else "any"


def came(place: int, total: int) -> str:
    teens = place % 100 in (11, 12, 13)
    suffix = "th" if teens else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"You came {place:,}{suffix} of {total:,}"


def ending(info: GameInfo) -> str:
    if info.status == "won":
        return f"Won in {duration(info.elapsed_ms, tenths=True)} and {counted(info.moves, 'move')}"
    how = {"resigned": "Given up", "expired": "Time ran out"}.get(info.status, "Over")
    how = "Offline too long," if info.timed_out else how
    return f"{how} with {counted(info.home, 'card')} home"


def standing(outcome: Outcome) -> str:
    if outcome.standing != "counted":
        return f"This result is {outcome.standing}: {outcome.reason}"
    if place := outcome.would_be:
        return f"Would have been {place.rank:,} of {place.total:,}"
    if outcome.own is None:
        return ""
    if outcome.total == 1 and outcome.own.game == outcome.game:
        return "First on the board"
    whose = "Rank" if outcome.own.game == outcome.game else "Your best has rank"
    return f"{whose} {outcome.own.rank:,} of {outcome.total:,}"


def advice(hint: Hint) -> str:
    if hint.reason:
        return f"Try {hint.move}, which {hint.reason.text}"
    if hint.move:
        return f"Try {hint.move}" + ("" if hint.verdict == "winnable" else ", though it is a guess")
    if hint.verdict != "unwinnable":
        return "The solver found no move in time"
    if hint.undos:
        return f"This position is lost. Undo {counted(hint.undos, 'move')} to get back into it"
    return "This position cannot be won"

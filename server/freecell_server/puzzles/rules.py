"""How attempts and rushes begin and end, and which puzzle is due. No I/O."""

from datetime import date

from freecell_engine import VARIANTS, Board, FreeCellError, Game
from freecell_protocol.errors import IllegalMove
from freecell_server.puzzles.rating import Skill, after_attempt
from freecell_server.puzzles.records import Attempt, DailyTries, Progress, Rush, StoredPuzzle
from freecell_server.store.keys.tags import DAY_MS, MINUTE_MS
from freecell_solver.puzzles import puzzle_move, winning_line

RUSH_MS = 3 * MINUTE_MS
RUSH_MISSES = 3
#: A missed puzzle comes back after this long.
RETURN_MS = 3 * DAY_MS
#: A player gets puzzles that the obvious moves solve only until they have solved this many.
_BEGINNERS_PUZZLES = 3
#: The range of ratings in which puzzles with a trap can be made.
_EASIEST, _HARDEST = 850, 2400
_DAILY_MOVES = (4, 5, 5, 6, 7, 8, 9)
#: How many recent attempts are kept. Open ones that count for something are kept as well.
_KEPT_ATTEMPTS = 12


def is_beginner(skill: Skill) -> bool:
    return skill.solved < _BEGINNERS_PUZZLES and (skill.played < 2 or skill.rating < _EASIEST)


def wanted_rating(skill: Skill) -> int:
    if is_beginner(skill):
        return 600 + 100 * min(skill.solved, 1)
    return min(max(skill.rating, _EASIEST), _HARDEST)


def daily_moves(day: str) -> int:
    """Like the daily deal, it grows harder from Monday to Sunday."""
    return _DAILY_MOVES[date.fromisoformat(day).weekday()]


def rush_moves(index: int) -> int:
    return min(2 + index // 3, 12)


def rush_ends_ms(rush: Rush) -> int:
    return rush.started_ms + RUSH_MS


def written_move(start: Board, played: list[str], move: str) -> str:
    """The move in our written form, or `IllegalMove` if a puzzle does not take it."""
    try:
        return puzzle_move(Game(start, played).board, move)
    except FreeCellError as error:
        raise IllegalMove(error.text) from None


def judged(puzzle: StoredPuzzle, attempt: Attempt, move: str) -> Attempt:
    """The attempt after a move. This searches, so it belongs in a thread."""
    played = [*attempt.played, written_move(puzzle.board, attempt.played, move)]
    board = Game(puzzle.board, played).board
    if board.won:
        return attempt.but(played=played, state="solved")
    if winning_line(board, len(puzzle.line) - len(played)) is None:
        return attempt.but(played=played, state="missed", went_wrong=True)
    return attempt.but(played=played)


def with_attempt(progress: Progress, attempt: Attempt) -> Progress:
    """Add an attempt or replace it, as the latest. Old ones go, unless they are open and count."""
    attempts = [*(one for one in progress.attempts if one.id != attempt.id), attempt]
    old, recent = attempts[:-_KEPT_ATTEMPTS], attempts[-_KEPT_ATTEMPTS:]
    counting = [one for one in old if not one.over and (one.rated or one.rush)]
    daily = [one for one in old if not one.over and one.origin == "daily"][-len(VARIANTS) :]
    return progress.but(attempts=counting + daily + recent)


def with_ended(progress: Progress, attempt: Attempt) -> tuple[Progress, Attempt]:
    """Count an attempt that has just ended towards the rating or the daily puzzle."""
    variant, solved = attempt.variant, attempt.state == "solved"
    if attempt.rated:
        before = progress.skill(variant)
        after = after_attempt(before, attempt.rating, solved=solved)
        attempt = attempt.but(players_rating=before.rating, change=after.rating - before.rating)
        progress = progress.but(skills={**progress.skills, variant: after})
    if attempt.origin == "daily" and attempt.day:
        daily = progress.dailies.get(variant)
        if daily is None or daily.day < attempt.day:
            daily = DailyTries(day=attempt.day)
        if daily.day == attempt.day and not daily.solved:
            daily = daily.but(tries=daily.tries + 1, solved=solved)
        progress = progress.but(dailies={**progress.dailies, variant: daily})
    progress = progress.but(has_results=progress.has_results or solved or attempt.rated)
    return with_attempt(progress, attempt), attempt


def rush_after(rush: Rush, attempt: Attempt, now_ms: int) -> Rush:
    if attempt.state != "solved":
        return rush.but(results=[*rush.results, False])
    moves = rush.solved_moves + len(attempt.played)
    return rush.but(results=[*rush.results, True], last_solved_ms=now_ms, solved_moves=moves)


def next_rush(progress: Progress, variant: str, day: str, now_ms: int) -> Rush:
    last = progress.rushes.get(variant)
    # A day that has been played is never ranked again, even if the server's zone moves it back.
    day, number = (last.day, last.number + 1) if last and last.day >= day else (day, 0)
    best = progress.best_rushes.get(variant, 0)
    return Rush(variant=variant, day=day, number=number, started_ms=now_ms, best_before=best)

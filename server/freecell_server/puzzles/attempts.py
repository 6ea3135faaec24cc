"""Beginning and ending attempts and rushes, within one draft of a player's progress."""

from freecell_server.arena import Arena
from freecell_server.games.result import Standing
from freecell_server.puzzles import rules
from freecell_server.puzzles.records import Attempt, Progress, Rush, StoredPuzzle
from freecell_server.puzzles.storage import Draft, PastAttempt
from freecell_server.puzzles.supply import Supply
from freecell_server.runtime.jobs.queue import job_name

RATING_JOB = "puzzle-rating"
RUSH_JOB = "rush"


def rush_id(player_id: str, rush: Rush) -> str:
    return f"{player_id}-{rush.name}"


def announce_puzzle_started(arena: Arena, player_id: str) -> None:
    for started in arena.hooks.puzzle_started:
        arena.tasks.spawn(started(player_id))


def begin(
    draft: Draft,
    puzzle: StoredPuzzle,
    rating: int,
    *,
    rated: bool = False,
    returning: bool = False,
    rush: str | None = None,
) -> Attempt:
    number = draft.progress.attempts_begun + 1
    attempt = Attempt(
        id=f"{draft.player_id}-{number}",
        puzzle=puzzle.id,
        variant=puzzle.variant,
        origin=puzzle.origin,
        day=puzzle.day,
        rating=rating,
        rated=rated,
        returning=returning,
        rush=rush,
        own=puzzle if puzzle.origin == "own" else None,
        players_rating=draft.progress.skill(puzzle.variant).rating,
    )
    draft.progress = rules.with_attempt(draft.progress.but(attempts_begun=number), attempt)
    return attempt


async def end(arena: Arena, draft: Draft, attempt: Attempt) -> Attempt:
    """Store an attempt that has just been solved or missed, with all that follows from it."""
    draft.progress, attempt = rules.with_ended(draft.progress, attempt)
    variant, now, solved = attempt.variant, arena.clock.now(), attempt.state == "solved"
    if attempt.rated:
        skill = draft.progress.skill(variant)
        past = PastAttempt(puzzle=attempt.puzzle, at_ms=now, solved=solved, rating=skill.rating)
        draft.note_rated(variant, skill.played, past)
        draft.jobs[job_name(RATING_JOB, f"{draft.player_id}:{variant}")] = 0
    if (attempt.rated or attempt.returning) and not solved:
        draft.note_tried(variant, attempt.puzzle, now + rules.RETURN_MS)
    if attempt.rush:
        rush = rules.rush_after(draft.progress.rushes[variant], attempt, now)
        if rush.missed == rules.RUSH_MISSES:
            finish_rush(arena, draft, rush)
        else:
            await begin_next_in_rush(arena, draft, rush)
    return attempt


async def begin_next_in_rush(arena: Arena, draft: Draft, rush: Rush) -> None:
    supply, index = Supply(arena), len(rush.results)
    puzzle = await supply.of_rush(rush, index)
    begin(draft, puzzle, puzzle.rating, rush=rush_id(draft.player_id, rush))
    _put_rush(draft, rush)
    arena.tasks.spawn(
        supply.of_rush(rush, index + 1)
    )  # made ahead, as the player's clock is running


def finish_rush(arena: Arena, draft: Draft, rush: Rush) -> None:
    """The puzzle that is left open counts as neither solved nor missed."""
    if left_open := rush_attempt(draft.progress, rush):
        draft.progress = rules.with_attempt(draft.progress, left_open.but(state="missed"))
    judges = [] if rush.bot else arena.hooks.rush_judges
    standings = (judge(rush.solved_moves, rush.elapsed_ms) for judge in judges)
    finished = rush.but(finished=True, standing=next(filter(None, standings), Standing()))
    _put_rush(draft, finished)
    keep_rush(draft, finished)


def keep_rush(draft: Draft, rush: Rush) -> None:
    """Store a finished rush, and queue the job that updates boards and the moderators' queue."""
    progress, variant = draft.progress, rush.variant
    best = max(progress.best_rushes.get(variant, 0), rush.score)
    draft.progress = progress.but(best_rushes={**progress.best_rushes, variant: best})
    draft.finished_rushes.append(rush)
    draft.jobs[job_name(RUSH_JOB, rush_id(draft.player_id, rush))] = 0


def finish_due_rushes(arena: Arena, draft: Draft) -> None:
    for rush in draft.progress.rushes.values():
        if not rush.finished and arena.clock.now() >= rules.rush_ends_ms(rush):
            finish_rush(arena, draft, rush)


def rush_attempt(progress: Progress, rush: Rush) -> Attempt | None:
    """The rush's open attempt."""
    in_rush = (one for one in progress.attempts if one.rush and one.rush.endswith(rush.name))
    return next((one for one in in_rush if not one.over), None)


def _put_rush(draft: Draft, rush: Rush) -> None:
    draft.progress = draft.progress.but(rushes={**draft.progress.rushes, rush.variant: rush})
    draft.rush_changed = True

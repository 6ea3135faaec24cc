"""Attempts, rushes and progress as clients get them. No solution leaves before its time."""

from freecell_engine import VARIANTS
from freecell_protocol.puzzles import (
    DailyPuzzle,
    Judged,
    PuzzleInfo,
    PuzzleRecord,
    RatedAttempt,
    RushInfo,
)
from freecell_server.arena import Arena
from freecell_server.puzzles import rules, storage
from freecell_server.puzzles.attempts import rush_attempt, rush_id
from freecell_server.puzzles.records import Attempt, DailyTries, Progress, Rush, StoredPuzzle
from freecell_server.puzzles.supply import Supply
from freecell_words import Phrase, Text

_FIRST_TRY = Phrase(
    "puzzle.share_first_try",
    "{game} puzzle of {day:day}: I won in {moves} at the first try. Can you?",
)
_LATER_TRY = Phrase(
    "puzzle.share_later_try",
    "{game} puzzle of {day:day}: I won in {moves} after {count} try. Can you?",
    plural="{game} puzzle of {day:day}: I won in {moves} after {count} tries. Can you?",
)
_UNSOLVED = Phrase(
    "puzzle.share_unsolved", "{game} puzzle of {day:day}: win in {moves}. It beat me. Can you?"
)

_MOST_PLOTTED = 200


def describe_attempt(puzzle: StoredPuzzle, attempt: Attempt) -> PuzzleInfo:
    return PuzzleInfo(
        id=puzzle.id,
        attempt=attempt.id,
        variant=puzzle.variant,
        board=puzzle.layout,
        moves=len(puzzle.line),
        played=attempt.played,
        rating=attempt.rating,
        rated=attempt.rated,
        origin=puzzle.origin,
        day=puzzle.day,
        returning=attempt.returning,
    )


def describe_judgement(puzzle: StoredPuzzle, attempt: Attempt, seq: int | None = None) -> Judged:
    """What move `seq` was answered with, or without it how the attempt stands."""
    last = len(attempt.played)
    ended_by_move = attempt.went_wrong or attempt.state == "solved"
    is_over = attempt.over and (seq is None or (seq == last and ended_by_move))
    change = attempt.change if is_over else 0
    return Judged(
        attempt=attempt.id,
        seq=last if seq is None else seq,
        state=attempt.state if is_over else "playing",
        line=puzzle.line if is_over else None,
        rating=attempt.players_rating + change,
        change=change,
    )


def summarise_rush(player_id: str, rush: Rush, puzzle: PuzzleInfo | None = None) -> RushInfo:
    return RushInfo(
        rush=rush_id(player_id, rush),
        variant=rush.variant,
        day=rush.day,
        ends_ms=rules.rush_ends_ms(rush),
        solved=rush.solved,
        missed=rush.missed,
        state="finished" if rush.finished else "running",
        puzzle=puzzle,
        ranked=rush.number == 0,
        results=rush.results,
        best=rush.best_before,
        standing=rush.standing.state,
        reason=rush.standing.reason,
    )


async def describe_rush(arena: Arena, player_id: str, progress: Progress, variant: str) -> RushInfo:
    rush = progress.rushes[variant]
    attempt = rush_attempt(progress, rush)
    puzzle = describe_attempt(await Supply(arena).of_attempt(attempt), attempt) if attempt else None
    return summarise_rush(player_id, rush, puzzle)


def describe_daily(progress: Progress, variant: str, day: str) -> DailyPuzzle:
    daily = progress.dailies.get(variant)
    if daily is None or daily.day != day:
        daily = DailyTries(day=day)
    return DailyPuzzle(
        day=day,
        moves=rules.daily_moves(day),
        tries=daily.tries,
        solved=daily.solved,
        share=_share_line(variant, daily) if daily.tries else None,
    )


async def describe_records(arena: Arena, player_id: str) -> list[PuzzleRecord]:
    progress = await storage.progress_of(arena, player_id)
    records = []
    for variant in VARIANTS:
        skill, best = progress.skill(variant), progress.best_rushes.get(variant, 0)
        if skill.played or best:
            past = await storage.past_attempts(arena, player_id, variant, _MOST_PLOTTED)
            record = PuzzleRecord(
                variant=variant,
                rating=skill.rating if skill.played else None,
                played=skill.played,
                solved=skill.solved,
                best_rush=best,
                history=[
                    RatedAttempt(at_ms=one.at_ms, rating=one.rating, solved=one.solved)
                    for one in past
                ],
            )
            records.append(record)
    return records


def _share_line(variant: str, daily: DailyTries) -> Text:
    game, day, moves = VARIANTS[variant].title, daily.day, rules.daily_moves(daily.day)
    if not daily.solved:
        return _UNSOLVED(game=game, day=day, moves=moves)
    if daily.tries == 1:
        return _FIRST_TRY(game=game, day=day, moves=moves)
    return _LATER_TRY(game=game, day=day, moves=moves, count=daily.tries)

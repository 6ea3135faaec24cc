"""Moves in an attempt, giving it up, its solution, and what asking the solver costs."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from typing import NamedTuple

from freecell_engine import Board, Game
from freecell_protocol.errors import Conflict, Forbidden, GameOver, IllegalMove, NotFound, Stale
from freecell_protocol.puzzles import (
    GetPuzzleSolution,
    Judged,
    PuzzleMove,
    PuzzleSolution,
    ResignPuzzle,
)
from freecell_protocol.solving import HintReason
from freecell_server.arena import Arena
from freecell_server.players.player import Player
from freecell_server.puzzles import attempts, rules, rushes, storage
from freecell_server.puzzles.describing import describe_judgement, describe_rush
from freecell_server.puzzles.rating import puzzle_change
from freecell_server.puzzles.recognising import gives_away
from freecell_server.puzzles.records import Attempt, Progress, StoredPuzzle
from freecell_server.puzzles.storage import Draft
from freecell_server.puzzles.supply import Supply
from freecell_server.transport.session import Session
from freecell_solver.puzzles import winning_line
from freecell_solver.reasons import reasons_along
from freecell_words import Phrase

_NO_SUCH_ATTEMPT = Phrase("puzzle.no_such_attempt", "There is no such attempt at a puzzle")
_NOT_YOURS = Phrase("puzzle.not_yours", "This is another player's attempt")
_STALE = Phrase("puzzle.stale", "This attempt's next move is number {seq}")
_OVER = Phrase("puzzle.over", "This attempt is over")
_NOT_OVER = Phrase("puzzle.not_over", "The solution is shown once the attempt is over")


class _AttemptChange(NamedTuple):
    """An attempt before and after a request, and the progress that it was read from."""

    puzzle: StoredPuzzle
    before: Attempt
    after: Attempt
    earlier: Progress
    later: Progress


async def move(arena: Arena, session: Session, request: PuzzleMove) -> Judged:
    async def judge(puzzle: StoredPuzzle, attempt: Attempt) -> Attempt:
        if _is_repeat(puzzle, attempt, request):
            return attempt
        if request.seq != len(attempt.played) + 1:
            raise Stale(_STALE(seq=len(attempt.played) + 1))
        if attempt.over:
            raise GameOver(_OVER())
        work = partial(rules.judged, puzzle, attempt, request.move)
        return await arena.solver.puzzles.run(work, session.player.id)

    outcome = await _act(arena, session, request.attempt, judge)
    return describe_judgement(outcome.puzzle, outcome.after, request.seq)


async def resign(arena: Arena, session: Session, request: ResignPuzzle) -> Judged:
    outcome = await _act(arena, session, request.attempt, _give_up)
    return describe_judgement(outcome.puzzle, outcome.after)


async def solution(arena: Arena, session: Session, request: GetPuzzleSolution) -> PuzzleSolution:
    player = session.player
    progress = await storage.progress_of(arena, player.id)
    attempt = await _own_attempt(arena, player, progress, request.attempt)
    if not attempt.over:
        raise Conflict(_NOT_OVER())
    work = partial(_explain, await Supply(arena).of_attempt(attempt), attempt)
    return await arena.solver.hints.run(work, player.id)


async def charge_for_help(arena: Arena, player: Player, positions: list[Board]) -> None:
    """Count as missed each open puzzle that the solver's answer would give away."""
    for attempt in (await storage.progress_of(arena, player.id)).attempts:
        if attempt.over or attempt.origin == "own":
            continue
        with suppress(NotFound):
            puzzle = await Supply(arena).of_attempt(attempt)
            reached = Game(puzzle.board, attempt.played).board
            if any(gives_away(position, puzzle.board, reached) for position in positions):
                await _change_attempt(arena, player, attempt.id, _give_up)


async def _give_up(puzzle: StoredPuzzle, attempt: Attempt) -> Attempt:
    return attempt if attempt.over else attempt.but(state="missed")


async def _act(
    arena: Arena,
    session: Session,
    attempt_id: str,
    rule: Callable[[StoredPuzzle, Attempt], Awaitable[Attempt]],
) -> _AttemptChange:
    player = session.player
    outcome = await _change_attempt(arena, player, attempt_id, rule)
    if outcome.after.rush and outcome.after.over and not outcome.before.over:
        rush = await describe_rush(arena, player.id, outcome.later, outcome.after.variant)
        rushes.tell_after_reply(arena, session, rush)
    return outcome


async def _change_attempt(
    arena: Arena,
    player: Player,
    attempt_id: str,
    rule: Callable[[StoredPuzzle, Attempt], Awaitable[Attempt]],
) -> _AttemptChange:
    supply = Supply(arena)

    async def decide(draft: Draft) -> _AttemptChange:
        attempts.finish_due_rushes(arena, draft)
        earlier = draft.progress
        before = await _own_attempt(arena, player, earlier, attempt_id)
        puzzle = await supply.of_attempt(before)
        after = await rule(puzzle, before)
        if after.over and not before.over:
            after = await attempts.end(arena, draft, after)
        elif after is not before:
            draft.progress = rules.with_attempt(earlier, after)
        return _AttemptChange(puzzle, before, after, earlier, draft.progress)

    outcome = await storage.change(arena, player.id, decide)
    attempt = outcome.after
    if attempt.rated and attempt.over and not (outcome.before.over or player.bot or player.banned):
        skill = outcome.earlier.skill(attempt.variant)
        change = puzzle_change(skill, attempt.rating, solved=attempt.state == "solved")
        await supply.move_rating(outcome.puzzle, change)
    return outcome


async def _own_attempt(
    arena: Arena, player: Player, progress: Progress, attempt_id: str
) -> Attempt:
    if attempt := next((one for one in progress.attempts if one.id == attempt_id), None):
        return attempt
    owner = await arena.players.get(attempt_id.partition("-")[0])
    if owner and owner.id != player.id:
        raise Forbidden(_NOT_YOURS())
    raise NotFound(_NO_SUCH_ATTEMPT())


def _is_repeat(puzzle: StoredPuzzle, attempt: Attempt, request: PuzzleMove) -> bool:
    if not 1 <= request.seq <= len(attempt.played):
        return False
    *earlier, accepted = attempt.played[: request.seq]
    try:
        return rules.written_move(puzzle.board, earlier, request.move) == accepted
    except IllegalMove:
        return False


def _explain(puzzle: StoredPuzzle, attempt: Attempt) -> PuzzleSolution:
    right = attempt.played[:-1] if attempt.went_wrong else attempt.played
    line = puzzle.line
    if line[: len(right)] != right:
        rest = winning_line(Game(puzzle.board, right).board, len(line) - len(right))
        assert rest is not None
        line = [*right, *rest]
    reasons = [HintReason(**asdict(reason)) for reason in reasons_along(puzzle.board, line)]
    return PuzzleSolution(line=line, reasons=reasons)

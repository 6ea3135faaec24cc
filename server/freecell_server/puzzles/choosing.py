"""The `puzzle.next` request: which puzzle a player gets, and whether it is rated."""

from collections.abc import Callable
from functools import partial

from freecell_engine import Game
from freecell_protocol.errors import Conflict, NotFound
from freecell_protocol.puzzles import NextPuzzle, PuzzleReply
from freecell_protocol.replays import GetReview
from freecell_server.access.secret_deals import secret_of
from freecell_server.access.viewing import require_own
from freecell_server.arena import Arena
from freecell_server.games.timeline import card_actions
from freecell_server.play.replays.handlers import review_for
from freecell_server.players.player import Player
from freecell_server.puzzles import storage
from freecell_server.puzzles.attempts import announce_puzzle_started, begin
from freecell_server.puzzles.describing import describe_attempt
from freecell_server.puzzles.records import Attempt, StoredPuzzle
from freecell_server.puzzles.storage import Draft
from freecell_server.puzzles.supply import NO_SUCH_PUZZLE, Supply, stored
from freecell_server.store.keys.tags import HOUR_MS, derived_id
from freecell_server.transport.limits import Allowance
from freecell_server.transport.session import Later, Session
from freecell_solver.puzzles import appraise
from freecell_words import Phrase

_TOO_MANY = Phrase("puzzle.too_many", "That is a lot of puzzles. Try again later")
_STILL_SECRET = Phrase(
    "puzzle.deal_secret", "This game can become a puzzle once its deal is no longer secret"
)
_NO_WASTE = Phrase(
    "puzzle.no_waste", "Only a win whose finish could have been shorter makes a puzzle"
)

ATTEMPTS = Allowance("puzzles", 900, HOUR_MS, _TOO_MANY())


async def next_puzzle(arena: Arena, session: Session, request: NextPuzzle) -> PuzzleReply | Later:
    player = session.player
    await arena.allowances.spend(ATTEMPTS, player.id)
    announce_puzzle_started(arena, player.id)
    if request.game is not None:
        return Later(_from_own_game(arena, player, request.game, unrank=request.unrank))
    if request.daily:
        puzzle = await Supply(arena).daily(request.variant, arena.today())
    elif request.puzzle is not None:
        puzzle = await _by_id(arena, player, request.puzzle)
    else:
        return await storage.change(arena, player.id, partial(_next_rated, arena, request.variant))
    return await storage.change(arena, player.id, partial(_attempt_at, arena, puzzle))


async def _next_rated(arena: Arena, variant: str, draft: Draft) -> PuzzleReply:
    supply, player_id = Supply(arena), draft.player_id
    if attempt := _unfinished(
        draft, lambda one: one.variant == variant and _is_from_rated_series(one)
    ):
        return _reply(await supply.of_attempt(attempt), attempt)
    # Missed puzzles take turns with new ones, so that a bad day does not come back all at once.
    served = [
        one
        for one in draft.progress.attempts
        if one.variant == variant and _is_from_rated_series(one)
    ]
    may_return = not served or not served[-1].returning
    due = await storage.returning_puzzle(arena, player_id, variant) if may_return else None
    missed = await supply.find(due) if due else None
    puzzle = missed or await supply.unseen(player_id, variant, draft.progress.skill(variant))
    draft.note_tried(variant, puzzle.id)
    rating = await supply.rating_of(puzzle)
    return _reply(puzzle, begin(draft, puzzle, rating, rated=not missed, returning=bool(missed)))


async def _attempt_at(arena: Arena, puzzle: StoredPuzzle, draft: Draft) -> PuzzleReply:
    if attempt := _unfinished(draft, lambda one: one.puzzle == puzzle.id and not one.rush):
        return _reply(puzzle, attempt)
    if puzzle.origin != "rated":
        return _reply(puzzle, begin(draft, puzzle, puzzle.rating))
    is_first = not await storage.has_tried(arena, draft.player_id, puzzle.variant, puzzle.id)
    if is_first:
        draft.note_tried(puzzle.variant, puzzle.id)
    # One rated attempt at a time, or a player could open many and finish only the easy ones.
    has_rated_open = _unfinished(draft, lambda one: one.rated and one.variant == puzzle.variant)
    rating = await Supply(arena).rating_of(puzzle)
    return _reply(puzzle, begin(draft, puzzle, rating, rated=is_first and not has_rated_open))


async def _by_id(arena: Arena, player: Player, puzzle_id: str) -> StoredPuzzle:
    puzzle = await Supply(arena).find(puzzle_id)
    if puzzle is None:
        attempts = (await storage.progress_of(arena, player.id)).attempts
        puzzle = next((one.own for one in attempts if one.puzzle == puzzle_id), None)
    if puzzle is None or _is_in_open_rush(arena, puzzle):
        raise NotFound(NO_SUCH_PUZZLE())
    return puzzle


def _is_in_open_rush(arena: Arena, puzzle: StoredPuzzle) -> bool:
    if puzzle.origin != "rush" or puzzle.day is None:
        return False
    return arena.clock.now() < arena.calendar.closes_ms(puzzle.day)


async def _from_own_game(
    arena: Arena, player: Player, game_id: str, *, unrank: bool
) -> PuzzleReply:
    game = await arena.games.get(game_id)
    require_own(player, game.record)
    if await secret_of(arena, game.record):
        raise Conflict(_STILL_SECRET())
    finish = (await review_for(arena, player, GetReview(game=game_id, unrank=unrank))).finish
    if finish is None:
        raise Conflict(_NO_WASTE())

    def make_puzzle() -> StoredPuzzle:
        board = Game(game.record.start(), card_actions(game.log)[: finish.seq]).board
        puzzle = appraise(board, finish.moves)
        assert puzzle  # the review offers only a finish that passes
        return stored(puzzle, derived_id(game_id, "puzzle"), "own")

    puzzle = await arena.solver.composing.run(make_puzzle, player.id)
    return await storage.change(arena, player.id, partial(_attempt_at, arena, puzzle))


def _unfinished(draft: Draft, fits: Callable[[Attempt], bool]) -> Attempt | None:
    return next((one for one in draft.progress.attempts if not one.over and fits(one)), None)


def _is_from_rated_series(attempt: Attempt) -> bool:
    return attempt.rated or attempt.returning


def _reply(puzzle: StoredPuzzle, attempt: Attempt) -> PuzzleReply:
    return PuzzleReply(puzzle=describe_attempt(puzzle, attempt))

"""The `export`, `import`, `review` and `review.try` requests."""

from functools import partial

from starlette.responses import Response

from freecell_engine import make_board
from freecell_protocol.errors import BadRequest, Confirm, Conflict
from freecell_protocol.replays import (
    GameText,
    GetGameText,
    GetReview,
    Import,
    Imported,
    Review,
    ReviewProgress,
    TriedMove,
    TryMove,
)
from freecell_server.access.helping import charge_for_help, charge_for_viewing, check_help
from freecell_server.access.viewing import require_cards
from freecell_server.arena import Arena
from freecell_server.games.stored import StoredGame
from freecell_server.games.timeline import card_actions
from freecell_server.play.hints import HINTS
from freecell_server.play.replays.exporting import export_game
from freecell_server.play.replays.pasted import read_pasted
from freecell_server.play.replays.reviews import REVIEWED_ACTIONS, OnProgress, Reviews
from freecell_server.play.replays.tries import judge
from freecell_server.players.player import Player
from freecell_server.store.keys.tags import MINUTE_MS
from freecell_server.transport.http import HttpRequest, text_reply
from freecell_server.transport.limits import Allowance
from freecell_server.transport.session import Later, Session
from freecell_words import Phrase

_TOO_MANY = Phrase("import.too_many", "That is a lot of pasting. Try again in a moment")
_NO_SUCH_POSITION = Phrase(
    "review.no_such_position", "This game's positions are numbered from 0 to {last}"
)
_NOT_OVER = Phrase("review.not_over", "A game can be reviewed once it is over")
_NO_MOVES = Phrase("review.no_moves", "This game has no moves to review")
_UNRANKS = Phrase("review.unranks", "The review makes your unfinished game on this deal unranked")

IMPORTS = Allowance("imports", 30, MINUTE_MS, _TOO_MANY())
#: A long text costs more to read, and counts as one more import for each so many characters.
IMPORT_CHARACTERS = 10_000


def install(arena: Arena) -> None:
    reviews = arena.part(Reviews)
    arena.requests.on(GetGameText, partial(get_export, arena))
    arena.requests.on(Import, partial(import_text, arena))
    arena.requests.on(GetReview, partial(get_review, arena))
    arena.requests.on(TryMove, partial(try_move, arena, reviews))
    arena.routes.api["/api/games/{game}/export"] = partial(export_route, arena)
    arena.routes.api["/api/games/{game}/board.txt"] = partial(board_route, arena)
    arena.routes.api["/api/games/{game}/solution.txt"] = partial(solution_route, arena)
    arena.hooks.player_erased.append(reviews.forget)


async def get_export(arena: Arena, session: Session, request: GetGameText) -> GameText:
    return await export_game(arena, session.player, request.game)


async def export_route(arena: Arena, request: HttpRequest) -> GameText:
    """A game's board and solution as text, if a visitor may see its cards."""
    return await export_game(arena, None, request.parts["game"])


async def board_route(arena: Arena, request: HttpRequest) -> Response:
    """The export's board, as plain text."""
    return text_reply((await export_route(arena, request)).board)


async def solution_route(arena: Arena, request: HttpRequest) -> Response:
    """The export's solution, as plain text."""
    return text_reply((await export_route(arena, request)).solution)


async def import_text(arena: Arena, session: Session, request: Import) -> Later:
    player = session.player
    arena.solver.reading.check_room(player.id)
    for _ in range(1 + (len(request.board) + len(request.solution)) // IMPORT_CHARACTERS):
        await arena.allowances.spend(IMPORTS, player.id)

    async def answer() -> Imported:
        imported = await arena.solver.reading.run(partial(read_pasted, request), player.id)
        # With all its cells, as a secret deal has: fewer would show the same cards.
        shown = make_board(imported.variant, **imported.start.model_dump())
        is_secret = await charge_for_viewing(arena, player, shown)
        return imported.model_copy(update={"deal": None}) if is_secret else imported

    return Later(answer())


async def get_review(arena: Arena, session: Session, request: GetReview) -> Later:
    def on_progress(percent: int) -> None:
        session.send(ReviewProgress(game=request.game, percent=percent))

    return Later(review_for(arena, session.player, request, on_progress))


async def review_for(
    arena: Arena, player: Player, request: GetReview, on_progress: OnProgress = lambda _: None
) -> Review:
    game = await _reviewable(arena, player, request)
    await arena.allowances.spend(REVIEWED_ACTIONS, player.id, game.seq)
    review = await arena.part(Reviews).of(game, player, on_progress)
    # Meanwhile a game on this deal may have begun, or this game's player restricted watching.
    await _reviewable(arena, player, request)
    await charge_for_help(arena, player, game.record)
    return review


async def try_move(arena: Arena, reviews: Reviews, session: Session, request: TryMove) -> Later:
    player = session.player
    game = await _reviewable(arena, player, request)
    start, actions = game.record.start(), card_actions(game.log)
    if request.seq > len(actions):
        raise BadRequest(_NO_SUCH_POSITION(last=len(actions)))
    arena.solver.hints.check_room(player.id)
    await arena.allowances.spend(REVIEWED_ACTIONS, player.id, game.seq)
    await arena.allowances.spend(HINTS, player.id)

    async def answer() -> TriedMove:
        review = await reviews.of(game, player, lambda percent: None)
        work = partial(judge, start, actions, review, request.seq, request.move)
        tried = await arena.solver.hints.run(work, player.id)
        await _reviewable(arena, player, request)
        await charge_for_help(arena, player, game.record)
        return tried

    return Later(answer())


async def _reviewable(arena: Arena, player: Player, request: GetReview | TryMove) -> StoredGame:
    game = await arena.games.get(request.game)
    await require_cards(arena, player, game)
    if not game.over:
        raise Conflict(_NOT_OVER())
    if not game.last.moves:
        raise Conflict(_NO_MOVES())
    if await check_help(arena, player, game.record) and not request.unrank:
        raise Confirm(_UNRANKS())
    return game

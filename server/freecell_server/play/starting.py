"""Creating games."""

from freecell_engine import FreeCellError, after_automatic
from freecell_protocol.errors import BadRequest, Forbidden
from freecell_protocol.games import Layout, Position, Start
from freecell_server.access.contests import contest_kinds
from freecell_server.access.secret_deals import secret_of
from freecell_server.arena import Arena
from freecell_server.deals.drawing import draw_deal
from freecell_server.games.record import GameRecord, Terms, fewer_cells
from freecell_server.runtime import metrics
from freecell_server.store.keys.games import PRACTICE_LIFETIME_MS
from freecell_server.store.keys.tags import HOUR_MS
from freecell_server.transport.limits import Allowance
from freecell_words import Phrase

_TOO_MANY = Phrase("start.too_many", "You have started many games. Wait a while")
_IN_CONTEST = Phrase(
    "start.deal_in_contest", "This deal is being played in a contest. Wait until that ends"
)
_NOTHING_LEFT = Phrase(
    "start.nothing_left", "There is nothing left to play: every card goes home by itself"
)

#: For practice: a ranked daily or a race can always start.
NEW_GAMES = Allowance("games", 3000, HOUR_MS, _TOO_MANY())


async def create_game(
    arena: Arena, record: GameRecord, *, ranked: bool, as_attempt: bool = False
) -> None:
    """Create a game, unless one has its id. The id must be in the player's tag.

    With `as_attempt` it is the player's one attempt at `record.secret`, or `AlreadyAttempted` is
    raised. A game that turns out to be on a secret deal is unranked and spoils that attempt.
    """
    if record.secret is None and (secret := await secret_of(arena, record)):
        kind, _ = secret.contest
        if record.terms.practice and not contest_kinds(arena)[kind].allows_copies:
            raise Forbidden(_IN_CONTEST())
        record, ranked = record.but(secret=secret), False
    if await arena.games.create(record, ranked=ranked, as_attempt=as_attempt):
        metrics.GAMES_STARTED.labels(record.variant, record.origin).inc()
        for started in arena.hooks.game_started:
            arena.tasks.spawn(started(record))


async def start_practice(arena: Arena, player_id: str, game_id: str, request: Start) -> None:
    await arena.allowances.spend(NEW_GAMES, player_id)
    cells = fewer_cells(request.variant, request.cells)
    position = _playable(request.position, request.variant, cells) if request.position else None
    number = request.deal
    if not number and not position:
        number = await draw_deal(
            arena, request.variant, cells=cells, grade=request.grade, asker=player_id
        )
    now_ms = arena.clock.now()
    record = GameRecord(
        id=game_id,
        player=player_id,
        variant=request.variant,
        cells=cells,
        terms=Terms(counted=position is None),
        origin="position" if position else "deal",
        deal=number,
        position=position,
        started_ms=now_ms,
        deadline_ms=now_ms + PRACTICE_LIFETIME_MS,
    )
    await create_game(arena, record, ranked=position is None)


def _playable(position: Position, variant: str, cells: int | None) -> Layout:
    try:
        board = position.to_board(variant, cells)
    except FreeCellError as error:
        raise BadRequest(error.text) from None
    if after_automatic(board).won:
        raise BadRequest(_NOTHING_LEFT())
    return Layout.of(board)

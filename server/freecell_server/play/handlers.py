"""Requests and routes about one game, and its expiry."""

from functools import partial

from freecell_protocol.errors import NotFound
from freecell_protocol.games import (
    GameInfo,
    GetLog,
    GetOpenGames,
    Layout,
    Log,
    OpenGames,
    Resume,
    Snapshot,
    Start,
    Unwatch,
    Watch,
)
from freecell_protocol.session import Ok
from freecell_server.access.contests import contest_kinds
from freecell_server.access.viewing import describe_for, require_cards
from freecell_server.arena import Arena
from freecell_server.games.describing import timed_actions
from freecell_server.games.storage import EXPIRE_JOB
from freecell_server.games.table import interest_key
from freecell_server.play.actions import Actions
from freecell_server.play.daily import start_daily
from freecell_server.play.starting import start_practice
from freecell_server.play.subscribing import subscribe_as_player, subscribe_as_watcher
from freecell_server.players.player import Player
from freecell_server.store.keys.tags import derived_id, new_id
from freecell_server.transport.http import HttpRequest
from freecell_server.transport.session import Session


def install(arena: Arena) -> None:
    arena.requests.fast_path = Actions(arena)
    arena.requests.on(Start, partial(start, arena))
    arena.requests.on(Resume, partial(resume, arena))
    arena.requests.on(Watch, partial(watch, arena))
    arena.requests.on(Unwatch, unwatch)
    arena.requests.on(GetLog, partial(get_log, arena))
    arena.requests.on(GetOpenGames, partial(get_open_games, arena))
    arena.routes.api["/api/games/{game}"] = partial(game_route, arena)
    arena.routes.api["/api/games/{game}/log"] = partial(log_route, arena)
    arena.jobs.on(EXPIRE_JOB, partial(expire, arena))


async def start(arena: Arena, session: Session, request: Start) -> Snapshot:
    player_id = session.player.id
    game_id = derived_id(player_id, f"start:{request.key}") if request.key else new_id(player_id)
    if request.daily:
        game_id = await start_daily(arena, session.player, game_id, request.variant, request.day)
    elif request.gauntlet and (start_gauntlet := contest_kinds(arena)["gauntlet"].start):
        game_id = await start_gauntlet(session.player, request)
    else:
        await start_practice(arena, player_id, game_id, request)
    return (await subscribe_as_player(arena, session, game_id)).snapshot()


async def resume(arena: Arena, session: Session, request: Resume) -> Snapshot:
    return (await subscribe_as_player(arena, session, request.game)).snapshot()


async def watch(arena: Arena, session: Session, request: Watch) -> Snapshot:
    subscriber = await subscribe_as_watcher(arena, session, request.game, spoil=request.spoil)
    return subscriber.snapshot()


async def unwatch(session: Session, request: Unwatch) -> Ok:
    session.drop(interest_key(request.game))
    return Ok()


async def get_log(arena: Arena, session: Session, request: GetLog) -> Log:
    if interest_key(request.game) in session.interests:
        async with arena.tables.open(request.game):
            pass  # the actions that this connection sent before are now stored
    return await _log(arena, session.player, request.game)


async def get_open_games(arena: Arena, session: Session, request: GetOpenGames) -> OpenGames:
    records = await arena.games.open_games(*session.player.ids)
    games = []
    for record in records[: request.limit]:
        if (game := await arena.games.find(record.id)) and not game.over:
            described = await describe_for(arena, session.player, game)
            games.append(described.model_copy(update={"board": None}))
    return OpenGames(games=games)


async def game_route(arena: Arena, request: HttpRequest) -> GameInfo:
    """A game, as a visitor may see it."""
    return await describe_for(arena, None, await arena.games.get(request.parts["game"]))


async def log_route(arena: Arena, request: HttpRequest) -> Log:
    """A game's start and timed actions, if a visitor may see its cards."""
    return await _log(arena, None, request.parts["game"])


async def expire(arena: Arena, game_id: str) -> int | None:
    """Opening a game that is past its time expires it."""
    try:
        async with arena.tables.open(game_id) as table:
            return None if table.game.over else table.game.record.expires_ms(table.game.seq)
    except NotFound:
        return None


async def _log(arena: Arena, viewer: Player | None, game_id: str) -> Log:
    game = await arena.games.get(game_id)
    await require_cards(arena, viewer, game)
    return Log(
        game=game_id,
        variant=game.record.variant,
        start=Layout.of(game.record.start()),
        actions=await timed_actions(game.log),
    )

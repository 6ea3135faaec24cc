"""What a viewer may see of a game. Every frame, page and route that shows one asks here."""

from freecell_protocol.errors import Forbidden, NotFound
from freecell_protocol.games import GameInfo
from freecell_server.access.attempts import attempt_of, spoil_if_open
from freecell_server.access.privacy import may_watch
from freecell_server.arena import Arena
from freecell_server.contests.races.spectators import race_view
from freecell_server.games.describing import GameState, View, describe
from freecell_server.games.record import GameRecord, Secret
from freecell_server.players.player import Player


async def view_of(
    arena: Arena, viewer: Player | None, game: GameState, *, spoil: bool = False
) -> View:
    """Raises `Forbidden` if the viewer, None for a visitor, may not even see progress."""
    record = game.record
    secret = open_secret(arena, record)
    race = await race_view(arena, viewer, record.race) if record.race else None
    is_races_own = bool(secret and secret.id == f"race:{record.race}")
    number = secret is None or bool(is_races_own and race and race.finished)
    if viewer and record.player in viewer.ids:
        return View(cards=True, number=number)

    owner = await owner_of(arena, record)
    is_public_record = record.day is not None and game.ranked and secret is None
    if not is_public_record and not await may_watch(arena, viewer, owner):
        raise Forbidden(f"{owner.name} has restricted who may watch")
    if race and not race.cards:
        return View(cards=False, number=False)
    if secret is None or is_races_own:
        return View(cards=True, number=number)
    return View(cards=await _is_past(arena, viewer, secret, spoil=spoil), number=False)


async def require_cards(arena: Arena, viewer: Player | None, game: GameState) -> View:
    view = await view_of(arena, viewer, game)
    if not view.cards:
        raise Forbidden("The cards of this game are hidden for now, so that nobody is spoiled")
    return view


async def describe_for(arena: Arena, viewer: Player | None, game: GameState) -> GameInfo:
    view = await view_of(arena, viewer, game)
    return describe(game, await owner_of(arena, game.record, viewer), view, arena.clock.now())


async def owner_of(arena: Arena, record: GameRecord, viewer: Player | None = None) -> Player:
    if viewer and record.player in viewer.ids:
        return viewer
    if owner := await arena.players.get(record.player):
        return owner
    raise NotFound("There is no such game")


def require_own(player: Player, record: GameRecord) -> None:
    if record.player not in player.ids:
        raise Forbidden("This is someone else's game")


def open_secret(arena: Arena, record: GameRecord) -> Secret | None:
    secret = record.secret
    return secret if secret and arena.clock.now() < secret.until_ms else None


async def _is_past(arena: Arena, viewer: Player | None, secret: Secret, *, spoil: bool) -> bool:
    """The spoiler lock: whether the viewer's own attempt at the deal is over."""
    if viewer is None or not secret.id.startswith("daily:"):
        return False
    if spoil and (own_game := await spoil_if_open(arena, viewer, secret)):
        await arena.games.unrank(own_game)
    return (await attempt_of(arena, viewer, secret.id)).state == "over"

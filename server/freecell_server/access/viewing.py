"""What a viewer may see of a game. Every frame, page and route that shows one asks here."""

from freecell_protocol.errors import Forbidden, NotFound
from freecell_protocol.games import GameInfo, Hidden
from freecell_server.access.contests import ViewRequest, Visibility, contest_kinds
from freecell_server.access.privacy import may_watch
from freecell_server.access.secret_deals import open_secret
from freecell_server.arena import Arena
from freecell_server.games.describing import GameState, View, describe
from freecell_server.games.record import GameRecord
from freecell_server.games.stored import OpenGame
from freecell_server.players.player import Player
from freecell_words import Phrase

_RESTRICTED = Phrase("watch.restricted", "{name} has restricted who may watch")
_HIDDEN = Phrase("watch.cards_hidden", "The cards are hidden. {why}")
_OWNER_GONE = Phrase("game.player_gone", "There is no such game")
_NOT_OWN = Phrase("game.not_own", "This is someone else's game")


async def view_of(
    arena: Arena,
    viewer: Player | None,
    game: GameState,
    *,
    spoil: bool = False,
    moderating: bool = False,
) -> View:
    """Raises `Forbidden` if the viewer, None for a visitor, may not even see progress.

    `moderating` passes the owner's privacy and blocks, and never a contest's secrecy.
    """
    answers = await _ask_contests(arena, viewer, game, spoil=False)
    number = all(answer.number for answer in answers)
    if viewer and game.record.player in viewer.ids:
        return View(cards=True, number=number)

    owner = await owner_of(arena, game.record)
    is_open = moderating or any(answer.public for answer in answers)
    if not is_open and not await may_watch(arena, viewer, owner):
        raise Forbidden(_RESTRICTED(name=owner.name))
    hidden = _hardest_to_open(answers)
    if spoil and hidden and _can_spoil(hidden):
        hidden = _hardest_to_open(await _ask_contests(arena, viewer, game, spoil=True))
    return View(cards=not hidden, number=number and not hidden, hidden=hidden)


async def require_cards(arena: Arena, viewer: Player | None, game: GameState) -> View:
    view = await view_of(arena, viewer, game)
    if view.hidden:
        raise Forbidden(_HIDDEN(why=view.hidden.message_text))
    return view


async def describe_for(
    arena: Arena, viewer: Player | None, game: GameState, *, moderating: bool = False
) -> GameInfo:
    if isinstance(game, OpenGame):
        game = await arena.games.checkpoints.latest(game)
    view = await view_of(arena, viewer, game, moderating=moderating)
    return describe(game, await owner_of(arena, game.record, viewer), view, arena.clock.now())


async def owner_of(arena: Arena, record: GameRecord, viewer: Player | None = None) -> Player:
    if viewer and record.player in viewer.ids:
        return viewer
    if owner := await arena.players.get(record.player):
        return owner
    raise NotFound(_OWNER_GONE())


def require_own(player: Player, record: GameRecord) -> None:
    if record.player not in player.ids:
        raise Forbidden(_NOT_OWN())


async def _ask_contests(
    arena: Arena, viewer: Player | None, game: GameState, *, spoil: bool
) -> list[Visibility]:
    """Ask each contest that the game is in, and the one that keeps its deal secret."""
    entered = [*game.record.terms.contests.items()]
    secret = open_secret(arena, game.record.secret)
    copied = [secret.contest] if secret and secret.contest not in entered else []
    return [
        await contest_kinds(arena)[kind].visibility(
            ViewRequest(viewer, game, contest, (kind, contest) in entered, spoil)
        )
        for kind, contest in entered + copied
    ]


def _hardest_to_open(answers: list[Visibility]) -> Hidden | None:
    """The reason to show, so that nobody gives up an attempt for cards that would stay hidden."""
    reasons = [answer.hidden for answer in answers if answer.hidden]
    return min(reasons, key=lambda one: (_can_spoil(one), len(one.opened_by)), default=None)


def _can_spoil(hidden: Hidden) -> bool:
    return not {"spoil", "ask"}.isdisjoint(hidden.opened_by)

"""Each kind of contest says here who sees the cards of its games."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from freecell_protocol.games import Hidden, Start
from freecell_server.arena import Arena
from freecell_server.games.describing import GameState
from freecell_server.players.player import Player


@dataclass(frozen=True, slots=True)
class ViewRequest:
    """A viewer's wish to see a game that is an entry in a contest, or a copy of its secret deal."""

    #: None for a visitor.
    viewer: Player | None
    game: GameState
    contest: str
    #: False for a copy: a game that was begun from the deal's number or a pasted position.
    is_entry: bool
    #: Whether the viewer gives up their attempt to see the cards. Set only if that would do.
    spoil: bool = False


@dataclass(frozen=True, slots=True)
class Visibility:
    """A contest's answer. A game's own player sees its cards whatever this says."""

    hidden: Hidden | None = None
    #: Whether the deal's number may be told.
    number: bool = True
    #: Whether the game is shown whatever its player's privacy.
    public: bool = False


@dataclass(frozen=True, slots=True)
class ContestKind:
    visibility: Callable[[ViewRequest], Awaitable[Visibility]]
    #: Whether the solver helps with a copy of the deal while that is secret.
    helps_copies: bool = False
    #: How long its deals are still known after their secrecy, for a clock that is set back.
    remembered_ms: int = 0
    #: Whether a copy of the deal can be played at all while that is secret.
    allows_copies: bool = True
    #: For a kind that `start` can ask for: gives the id of the player's game.
    start: Callable[[Player, Start], Awaitable[str]] | None = None


def contest_kinds(arena: Arena) -> dict[str, ContestKind]:
    """By the name that games' terms and secrets use. A kind's `install` adds it."""
    return arena.part(_no_kinds)


def _no_kinds(_: Arena) -> dict[str, ContestKind]:
    return {}

"""An async client for FreeCell Arena: for bots, tools and tests. See docs/sdk.md."""

from freecell_protocol.errors import (
    ArenaError,
    BadRequest,
    Confirm,
    Conflict,
    Forbidden,
    GameOver,
    IllegalMove,
    Limit,
    NotFound,
    RateLimited,
    Stale,
    Unauthorized,
    Unavailable,
)
from freecell_sdk.client import Client, connect
from freecell_sdk.errors import Unreachable
from freecell_sdk.followed_game import Reconciled
from freecell_sdk.live_game import LiveGame
from freecell_sdk.live_race import LiveRace
from freecell_sdk.live_tournament import LiveTournament
from freecell_sdk.players import sign_in
from freecell_sdk.puzzles import LivePuzzle, LiveRush
from freecell_sdk.streams import Stream
from freecell_sdk.watched_game import WatchedGame

__all__ = [
    "ArenaError",
    "BadRequest",
    "Client",
    "Confirm",
    "Conflict",
    "Forbidden",
    "GameOver",
    "IllegalMove",
    "Limit",
    "LiveGame",
    "LivePuzzle",
    "LiveRace",
    "LiveRush",
    "LiveTournament",
    "NotFound",
    "RateLimited",
    "Reconciled",
    "Stale",
    "Stream",
    "Unauthorized",
    "Unavailable",
    "Unreachable",
    "WatchedGame",
    "connect",
    "sign_in",
]

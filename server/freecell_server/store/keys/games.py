"""Keys of games. A game's id is in its player's tag."""

from freecell_server.store.keys.tags import DAY_MS, key_of

#: A practice game expires this long after its start, or sooner if no action was ever taken.
PRACTICE_LIFETIME_MS = 30 * DAY_MS
UNTOUCHED_LIFETIME_MS = DAY_MS

#: How long the archive of a practice game is kept if it never had a move.
UNPLAYED_ARCHIVE_LIFETIME_MS = 7 * DAY_MS


def game(game_id: str) -> str:
    """Hash, until the game is archived: `record` (JSON), `ranked`, `tip`, and `over` once it is."""
    return key_of("game", game_id)


def log(game_id: str) -> str:
    """String, until the game is archived: its timed actions."""
    return key_of("log", game_id)


def archive(game_id: str) -> str:
    """String: a finished game, packed."""
    return key_of("archive", game_id)


def channel(game_id: str) -> str:
    """Channel: says that a game has changed."""
    return key_of("changed", game_id)


def open_games(player_id: str) -> str:
    """Hash: game id -> record, for the player's unfinished games."""
    return key_of("open-games", player_id)


def history(player_id: str) -> str:
    """Sorted set: the player's finished games that count as played, scored by when they ended."""
    return key_of("history", player_id)


def standings(player_id: str) -> str:
    """Hash: game id -> standing (JSON), for the player's results that were ever held or removed."""
    return key_of("standings", player_id)


def places(player_id: str) -> str:
    """Hash: game id -> `PLACE/OF`, for the player's games that were placed in a contest."""
    return key_of("places", player_id)


def started_as(request_id: str) -> str:
    """String, for a day: the gauntlet game that a `start` with a key was given."""
    return key_of("started-as", request_id)


def attempt(player_id: str, secret_id: str) -> str:
    """String: the game that is the player's one attempt at a secret deal, or `spoiled:MS`."""
    return key_of("attempt", player_id, secret_id)


def spoiled(at_ms: int) -> str:
    """What an attempt's record holds when the deal was seen without playing for rank."""
    return f"spoiled:{at_ms}"


def attempt_lifetime_ms(secret_for_ms: int) -> int:
    """An attempt's record outlives the secrecy of its deal by two days."""
    return max(secret_for_ms, 0) + 2 * DAY_MS

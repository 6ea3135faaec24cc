"""Keys of tournaments."""

from freecell_server.store.keys.shared import SHARED
from freecell_server.store.keys.tags import DAY_MS, key, key_of

#: From its end, for one that was cancelled. One that was played out stays, as its games do.
CANCELLED_LIFETIME_MS = 30 * DAY_MS


def tournament(tournament_id: str) -> str:
    """Hash: `tournament` (JSON) and its `version`; each `deal:N`, a deal's number; `stamp`, which
    changes with the entries; and from the finish, `places` (JSON) and `placed_ms`."""
    return key_of("tournament", tournament_id)


def entries(tournament_id: str) -> str:
    """Hash: `PLAYER:N` -> how that player's game on the Nth deal stands (JSON)."""
    return key_of("tournament-entries", tournament_id)


def channel(tournament_id: str) -> str:
    """Channel: says that a tournament has changed."""
    return key_of("tournament-changed", tournament_id)


def open_tournaments(owner_id: str | None) -> str:
    """Sorted set: a player's, a club's or the public unfinished ones, scored by their start.

    A player's duels have a list of their own, under `ID:duels`.
    """
    return key_of("open-tournaments", owner_id) if owner_id else key(SHARED, "open-tournaments")


def past_tournaments(owner_id: str | None) -> str:
    """Sorted set: as `open_tournaments`, scored by their finish. The public one is capped."""
    return key_of("past-tournaments", owner_id) if owner_id else key(SHARED, "past-tournaments")


def duel_results(player_id: str, other_id: str) -> str:
    """Sorted set, until either is deleted: their duels that count, scored 0 for a draw, 1 if the
    lower id won and 2 if the higher did."""
    return key_of("duel-results", *sorted((player_id, other_id)))


def duels_channel(player_id: str) -> str:
    """Channel: says that one of a player's duels has changed."""
    return key_of("duels-changed", player_id)

"""Keys of what an owner sets and sees."""

from freecell_server.store.keys.shared import SHARED
from freecell_server.store.keys.tags import DAY_MS, HOUR_MS, key, key_of

#: Record: `access.site.StoredSite`. Also a channel, which says that it has changed.
SITE = key(SHARED, "site")

#: Hash, for an hour: the SHA-256 of the code that makes an owner -> when it expires.
OWNER_LINK = key(SHARED, "owner-link")
OWNER_LINK_LIFETIME_MS = HOUR_MS

#: Hash: a kind of problem -> its latest occurrence, as JSON. Also a channel, told of each change.
PROBLEMS = key(SHARED, "problems")

USE_LIFETIME_MS = 400 * DAY_MS


def use(day: str) -> str:
    """Hash: a day's counts, by the names of `UseOfDay`. They name nobody."""
    return key(SHARED, "use", day)


def last_played(player_id: str) -> str:
    """String, as long as a day's counts: the last day on which they played, and `:first` if it
    was their first."""
    return key_of("last-played", player_id)

"""Keys of races, quick match and ratings."""

from freecell_server.store.keys.tags import DAY_MS, SECOND_MS, key, key_of

#: From its finish. Its games, and the ratings that it gave, stay.
FINISHED_LIFETIME_MS = 90 * DAY_MS

#: Longer than a daily race, which lasts the longest.
OPEN_RACES_LIFETIME_MS = 2 * DAY_MS

#: Longer than any race with rivals or recordings, for one whose finish fails to delete them.
PLAYBACK_LIFETIME_MS = DAY_MS

#: How long a process is believed about its connections. It says so again every second.
LEASE_MS = 3 * SECOND_MS

#: How long a match waits for a player who has to connect again.
MATCH_LIFETIME_MS = 10 * SECOND_MS


def race(race_id: str) -> str:
    """Hash: `race` (JSON), its `version`, and each `progress:PLAYER` (JSON)."""
    return key_of("race", race_id)


def courses(race_id: str) -> str:
    """Hash, as long as a finished race lives: a racer -> their game's course (JSON)."""
    return key_of("race-courses", race_id)


def playback(race_id: str) -> str:
    """Hash, until the finish: a rival or a recording's owner -> the log to play."""
    return key_of("race-playback", race_id)


def attendance(race_id: str) -> str:
    """Hash, for a lease: a process's feed -> the end of its lease, and who subscribes (JSON)."""
    return key_of("attendance", race_id)


def channel(race_id: str) -> str:
    """Channel: says that a race has changed, and carries its reactions."""
    return key_of("race-changed", race_id)


def open_races(player_id: str) -> str:
    """Sorted set, for `OPEN_RACES_LIFETIME_MS` from its latest: races entered, scored by when."""
    return key_of("open-races", player_id)


def head_to_head(player_id: str) -> str:
    """Hash: `PLAYER:ahead`, `PLAYER:behind` and `PLAYER:level` -> a number of races."""
    return key_of("head-to-head", player_id)


def tallied(player_id: str, source_id: str) -> str:
    """String, as long as a finished race lives: this race or guest is in the head-to-head."""
    return key_of("tallied", player_id, source_id)


def rival_record(player_id: str, variant: str) -> str:
    """Sorted set of lines: how each of the player's races went against each rival in it."""
    return key_of("rival-record", player_id, variant)


def seen_deals(player_id: str) -> str:
    """Set: the numbers of the deals that the player has been dealt."""
    return key_of("seen-deals", player_id)


def recent_wins(player_id: str, variant: str) -> str:
    """Sorted set: the player's latest unhelped wins, scored by their finish."""
    return key_of("recent-wins", player_id, variant)


def all_recent_wins(variant: str) -> str:
    """Sorted set: the same for everyone's wins that can be recordings."""
    return key(f"match-{variant}", "recent-wins")


def rating(player_id: str, variant: str) -> str:
    """Hash: `mu`, `sigma`, `races`, and for each of those races its id -> `mu` after it."""
    return key_of("rating", player_id, variant)


def rated_races(player_id: str, variant: str) -> str:
    """Sorted set: the races that a rating rests on, scored by when they finished."""
    return key_of("rated-races", player_id, variant)


def seat(player_id: str) -> str:
    """String, for a match's lifetime and then a rated race's: the player's latest rated race."""
    return key_of("rated-seat", player_id)


def seekers(variant: str) -> str:
    """Sorted set: the players who look for a quick match, scored by rating."""
    return key(f"match-{variant}", "seekers")


def seeker_leases(variant: str) -> str:
    """Sorted set: the same players, scored by the end of their lease."""
    return key(f"match-{variant}", "seeker-leases")


def match(variant: str, player_id: str) -> str:
    """String, until the player takes it up or its lifetime ends: their match (JSON)."""
    return key(f"match-{variant}", "match", player_id)

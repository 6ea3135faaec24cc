"""Keys of clubs. Those of a club last until it is closed."""

from freecell_server.store.keys.tags import DAY_MS, key_of

MADE_LIFETIME_MS = 7 * DAY_MS
OPEN_WEEK_LIFETIME_MS = 8 * DAY_MS


def club(club_id: str) -> str:
    """Hash: `details`, as JSON; `member:ID` -> `ROLE JOINED_MS`; `version`, which counts changes
    to those; `revision`, which is new after these and after any change to a member's results;
    `revision:TAG`, the latest that came from a result, a join or a leave in that hash tag; and
    `history`, the latest that came from closing or correcting a week.
    """
    return key_of("club", club_id)


def former_members(club_id: str) -> str:
    """Sorted set: `PLAYER:JOINED_MS` of those who stayed past a week's end, by when they left."""
    return key_of("club-former-members", club_id)


def open_week(club_id: str, monday: str) -> str:
    """Hash, until the week closes: a tag -> its revision and its members' rows, as JSON. It is only
    a copy, and expires `OPEN_WEEK_LIFETIME_MS` after it was last written.
    """
    return key_of("club-open-week", club_id, monday)


def season(club_id: str, first_monday: str) -> str:
    """Hash: a season's closed weeks, as JSON. For each Monday: `week:`, its members' attempts;
    `time:` and `handicap:`, their scores; `form:`; and `next:`, the handicaps that it fixed.
    Then `summary`, with champions and honours; `announced`, the titles that their holders have
    been told of; and `version`.
    """
    return key_of("club-season", club_id, first_monday)


def channel(club_id: str) -> str:
    """Channel: says that a club or its members' results have changed."""
    return key_of("club-changed", club_id)


def clubs(player_id: str) -> str:
    """Sorted set: a player's clubs, by when each was listed. One may be left from a crash."""
    return key_of("clubs", player_id)


def former_clubs(player_id: str) -> str:
    """Set: the clubs that name a player as a former member or as removed."""
    return key_of("former-clubs", player_id)


def made(request_id: str) -> str:
    """String, for `MADE_LIFETIME_MS`: the id of the club that a request with a `key` makes."""
    return key_of("club-made", request_id)

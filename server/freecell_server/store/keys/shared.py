"""Keys of the installation as a whole."""

from freecell_server.store.keys.tags import DAY_MS, key, key_by_text

#: The tag of what belongs to no player.
SHARED = "shared"

#: Hash: `format`, the version of this layout; `migrating_from` and `migrated_to`, until a migration
#: has ended; `id`, the store's own; and `day_zone`.
META = key(SHARED, "meta")

#: String, for a few seconds at a time: the process that is migrating the store.
MIGRATION_LEASE = key(SHARED, "migration-lease")

#: Channel: every running server of any release listens here, which is how one is seen. It is also
#: where changes to players are announced.
SERVERS = key(SHARED, "player-changed")

#: String: when the last outage ended.
OUTAGE_ENDED = key(SHARED, "outage-ended")

#: Hash: what the processes know of the time. `runtime.clock` names its fields.
CLOCK = key(SHARED, "clock")

#: String, for a second: written by health checks. Also a channel, tried at start.
HEALTH = key(SHARED, "health")

#: Hash: deal number -> a secret deal, as JSON. A job removes each when its time is over.
SECRET_DEALS = key(SHARED, "secret-deals")

#: Hash: a mark by which a position is known to be of a secret deal -> its number.
SECRET_MARKS = key(SHARED, "secret-marks")

#: A par is worked out again when nobody has asked for it in this long.
PAR_LIFETIME_MS = 90 * DAY_MS


def barrier(tag: str) -> str:
    """String, deleted as soon as it is set: a write for replicas to confirm."""
    return key(tag, "barrier")


def jobs(tag: str) -> str:
    """Sorted set: `kind:subject`, scored by when it is due."""
    return key(tag, "jobs")


def bulk_jobs(tag: str) -> str:
    """Sorted set: as `jobs`, for those that go through many things a step at a time."""
    return key(tag, "bulk-jobs")


def job_cursors(tag: str) -> str:
    """Hash: a bulk job -> where its next step begins."""
    return key(tag, "job-cursors")


def job_failures(tag: str) -> str:
    """Hash: a job -> how many times in a row it has failed."""
    return key(tag, "job-failures")


def daily_grades(variant: str) -> str:
    """Hash: day -> the grade of its deal."""
    return key(SHARED, "daily-grades", variant)


def dailies(variant: str) -> str:
    """Hash: day -> deal number."""
    return key(SHARED, "dailies", variant)


def deal_stock(rules: str, numbers: str, grade: int) -> str:
    """Set, capped: winnable deals of one kind that wait to be dealt."""
    return key(SHARED, "deal-stock", rules, numbers, grade)


def par(position: str) -> str:
    """String: a position's verdict, par and grade, as JSON."""
    return key_by_text("par", position)


def allowance(name: str, who: str) -> str:
    """Counter: how much of an allowance is spent. Lives as long as the allowance's window."""
    return key_by_text("allowance", f"{name}:{who}")

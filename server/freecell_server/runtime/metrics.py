"""What the server counts for Prometheus. Every metric is named here, as the names are public."""

from functools import partial

from prometheus_client import REGISTRY, Counter, Gauge, Histogram
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector


class _LoopCounter(Collector):
    """For the path of a move. Only the event loop adds to it, so it spares a `Counter`'s lock."""

    def __init__(self, name: str, documentation: str) -> None:
        self.count = 0
        self._family = partial(CounterMetricFamily, name, documentation)
        REGISTRY.register(self)

    def collect(self) -> list[CounterMetricFamily]:
        return [self._family(self.count)]


CONNECTIONS = Gauge("freecell_connections", "Open WebSockets")
LIVE_GAMES = Gauge("freecell_live_games", "Games held in memory")
ACTIONS = _LoopCounter("freecell_actions", "Actions stored")
GAMES_STARTED = Counter("freecell_games_started", "Games started", ["variant", "origin"])
REFUSALS = Counter("freecell_refusals", "Requests refused", ["code"])
DROPPED = Counter("freecell_connections_dropped", "Connections that the server cut", ["reason"])
JOBS = Counter("freecell_jobs", "Background jobs run", ["kind", "outcome"])
CLOCK_CORRECTION = Gauge("freecell_clock_correction_seconds", "How far ahead of Redis's time")
MODERATION_QUEUE = Gauge("freecell_moderation_queue", "Results and players that wait for a ruling")
JOBS_SET_ASIDE = Gauge("freecell_jobs_set_aside", "Jobs in the whole store that keep failing")
REPLICA_MISSING = Gauge("freecell_replica_missing", "1 while play goes on without any replica")
REQUEST_SECONDS = Histogram(
    "freecell_request_seconds",
    "Time to answer a request other than a game's action",
    ["type"],
    buckets=(0.002, 0.01, 0.05, 0.25, 1, 5),
)

# These are the host's and not a worker's. Each is called with its value when it is collected.
WORKERS_REPLACED = partial(
    CounterMetricFamily, "freecell_workers_replaced", "Workers that died and were replaced"
)
BACKUP_AGE = partial(
    GaugeMetricFamily,
    "freecell_backup_age_seconds",
    "Since the last good scheduled backup; infinite if there is none",
)

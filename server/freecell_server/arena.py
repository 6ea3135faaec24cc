"""What one server process shares among its features."""

from collections.abc import Callable
from typing import TypeVar, cast

from freecell_server.games.archive import Archive
from freecell_server.games.live import LiveGame, Services
from freecell_server.games.storage import GameStorage
from freecell_server.games.table import GameSubscriber
from freecell_server.games.tables import Tables
from freecell_server.hooks import Hooks
from freecell_server.players.directory import Players
from freecell_server.runtime.calendar import Calendar
from freecell_server.runtime.clock import Clock
from freecell_server.runtime.jobs.queue import Jobs
from freecell_server.runtime.once import Once
from freecell_server.runtime.outages import Outages
from freecell_server.runtime.records import Records
from freecell_server.runtime.tasks import Tasks
from freecell_server.runtime.thread_pools import SolverPools, ThreadPool
from freecell_server.settings import Settings
from freecell_server.store import Store
from freecell_server.transport.feeds import Feeds
from freecell_server.transport.http import HttpHandler, Routes
from freecell_server.transport.limits import Allowances
from freecell_server.transport.outgoing import Broadcaster
from freecell_server.transport.session import Requests
from freecell_web.site import Preview

_Part = TypeVar("_Part")


class Arena:
    def __init__(self, settings: Settings, store: Store, clock: Clock, calendar: Calendar) -> None:
        #: This and the calendar are replaced when an owner changes them, so keep no copy.
        self.settings = settings
        self.store = store
        #: Under this id, clients keep what they know of this server. Set once the store is open.
        self.store_id = ""
        self.clock = clock
        self.calendar = calendar

        self.tasks = Tasks()
        self.once = Once(self.tasks)
        self.jobs = Jobs(store, clock, self.tasks)
        self.records = Records(store, self.jobs)
        self.outages = Outages(store, clock)
        self.solver = SolverPools()
        #: For passwords, by address. A share holds a school that signs in at once.
        self.hashing = ThreadPool(
            "hashing", most_queued=1000, share=250, threads=2, threads_each=2, niceness=2
        )
        self.allowances = Allowances(store, enforced=settings.rate_limits)
        self.broadcaster = Broadcaster()
        self.feeds = Feeds(store, self.tasks, self.broadcaster)

        self.players = Players(store, clock, settings.site_name)
        self.games = GameStorage(store)
        self.archive = Archive(store, self.games)
        services = Services(store, self.games, clock, self.tasks, self._game_advanced)
        self.tables = Tables(services, self.broadcaster, self._subscriber_changed)

        # Each feature's `install` adds to these.
        self.features: set[str] = set()
        self.requests = Requests()
        self.routes = Routes(settings)
        #: The title and description of a shared link, by the page's path.
        self.previews: dict[str, HttpHandler[Preview]] = {}
        self.hooks = Hooks()
        self._parts: dict[object, object] = {}

    def part(self, kind: Callable[["Arena"], _Part]) -> _Part:
        """This process's one `kind`, for features that share it. It is made on first use."""
        if kind not in self._parts:
            self._parts[kind] = kind(self)
        return cast(_Part, self._parts[kind])

    def today(self) -> str:
        return self.calendar.day_at(self.clock.now())

    def _game_advanced(self, game: LiveGame) -> None:
        if game.over:
            self.jobs.wake(game.record.id[0])
        for advanced in self.hooks.game_advanced:
            advanced(game)

    def _subscriber_changed(self, subscriber: GameSubscriber) -> None:
        for changed in self.hooks.subscriber_changed:
            changed(subscriber)

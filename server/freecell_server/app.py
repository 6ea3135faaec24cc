"""Puts one server process together."""

import socket
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial

import structlog

from freecell_server.access import secret_deals
from freecell_server.accounts import cookie, hello, purging
from freecell_server.accounts import handlers as accounts
from freecell_server.accounts.invites import handlers as invites
from freecell_server.arena import Arena
from freecell_server.contests.gauntlet import handlers as gauntlet
from freecell_server.contests.quick_match import handlers as quick_match
from freecell_server.contests.race_now import handlers as race_now
from freecell_server.contests.races import handlers as races
from freecell_server.contests.rivals import handlers as rivals
from freecell_server.contests.tournaments import handlers as tournaments
from freecell_server.deals import handlers as daily
from freecell_server.fair_play import handlers as fair_play
from freecell_server.games.tables import TEND_SECONDS
from freecell_server.inbox import handlers as inbox
from freecell_server.migrations.chain import run_steps
from freecell_server.migrations.gate import needs_migration, open_format
from freecell_server.owner import handlers as owner
from freecell_server.owner import replicas
from freecell_server.owner.live_settings import LiveSettings
from freecell_server.pages import handlers as pages
from freecell_server.play import handlers as playing
from freecell_server.play import hints, offline
from freecell_server.play.replays import handlers as replays
from freecell_server.push import handlers as push
from freecell_server.puzzles import handlers as puzzles
from freecell_server.results import settlement
from freecell_server.results.ghosts import handlers as ghosts
from freecell_server.results.leaderboards import handlers as leaderboards
from freecell_server.results.medals import handlers as medals
from freecell_server.results.ratings import handlers as ratings
from freecell_server.results.statistics import handlers as statistics
from freecell_server.runtime.calendar import Calendar
from freecell_server.runtime.clock import Clock
from freecell_server.settings import Settings, StartupError
from freecell_server.social import emblems
from freecell_server.social.audience import handlers as audience
from freecell_server.social.clubs import handlers as clubs
from freecell_server.social.friends import handlers as friends
from freecell_server.social.presence import handlers as presence
from freecell_server.social.webhooks import handlers as webhooks
from freecell_server.store import Store, StoreUnavailable
from freecell_server.store.backup import require_complete
from freecell_server.store.format import first_day_zone, format_changed, store_id
from freecell_server.transport.gateway import Gateway

log = structlog.get_logger()

#: Nothing depends on their order.
FEATURES = (
    hello,
    cookie,
    accounts,
    invites,
    purging,
    replicas,
    playing,
    offline,
    settlement,
    secret_deals,
    daily,
    hints,
    ratings,
    leaderboards,
    statistics,
    medals,
    emblems,
    push,
    ghosts,
    races,
    rivals,
    race_now,
    quick_match,
    tournaments,
    gauntlet,
    puzzles,
    inbox,
    friends,
    clubs,
    webhooks,
    presence,
    audience,
    replays,
    fair_play,
    owner,
    pages,
)

_FOLLOW_SECONDS = 5
_SLEEPY_SECONDS = 120
FORMAT_CHECK_SECONDS = 1


@dataclass(frozen=True, slots=True)
class Server:
    arena: Arena
    gateway: Gateway

    async def drain(self) -> None:
        self.arena.outages.begin()
        await self.gateway.drain()


@asynccontextmanager
async def opened(
    settings: Settings, store: Store, clock: Clock | None = None
) -> AsyncIterator[Arena]:
    """An arena with all its features, which neither listens nor does jobs."""
    await needs_migration(store)
    clock = clock or Clock()
    await clock.follow(store)
    arena = Arena(settings, store, clock, Calendar(await first_day_zone(store)))
    try:
        for feature in FEATURES:
            feature.install(arena)
        await open_format(store, partial(run_steps, arena), settings.backup_folder)
        arena.store_id = await store_id(store)
        await arena.part(LiveSettings).load()
        yield arena
    finally:
        await arena.tasks.close()
        arena.solver.close()
        arena.hashing.close()


@asynccontextmanager
async def running(
    settings: Settings, sock: socket.socket, clock: Clock | None = None
) -> AsyncIterator[Server]:
    """Serve on a bound socket."""
    async with AsyncExitStack() as stack:
        try:
            store = await Store.connect(settings.redis_url or "")
            stack.push_async_callback(store.close)
            arena = await stack.enter_async_context(opened(settings, store, clock))
            await arena.outages.start()
            await require_complete(store)  # from here on, a restore sees this server
            await arena.part(LiveSettings).start()
            for starting in arena.hooks.starting:
                await starting()
        except StoreUnavailable as error:
            raise StartupError(str(error)) from None

        gateway = Gateway(settings, store, arena.tasks, arena.requests, arena.routes)
        arena.tasks.is_busy = lambda: bool(gateway.connections)
        arena.jobs.start()
        stack.callback(arena.jobs.stop)
        arena.tasks.every(TEND_SECONDS, arena.tables.tend)
        arena.tasks.every(_FOLLOW_SECONDS, partial(_follow_store, arena), asleep=_SLEEPY_SECONDS)
        arena.tasks.every(
            FORMAT_CHECK_SECONDS, partial(_stop_if_outdated, store, gateway), asleep=_SLEEPY_SECONDS
        )
        async with gateway.listening(sock):
            yield Server(arena, gateway)


async def _stop_if_outdated(store: Store, gateway: Gateway) -> None:
    if await format_changed(store):
        log.warning("format_changed", advice="This process has stopped serving: upgrade or restart")
        await store.close()  # no request or job can write from here on
        await gateway.drain()


async def _follow_store(arena: Arena) -> None:
    await arena.clock.follow(arena.store)

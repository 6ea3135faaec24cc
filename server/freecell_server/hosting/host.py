"""`freecell serve`, from the settings to the last process that ends."""

import asyncio
import sys
from contextlib import ExitStack, suppress
from functools import partial
from ipaddress import ip_address, ip_network

import structlog
from prometheus_client import REGISTRY

from freecell_server.hosting import addresses
from freecell_server.hosting.backups import Backups
from freecell_server.hosting.greeting import Greeting
from freecell_server.hosting.https.caddy import serving_https
from freecell_server.hosting.https.config import Front
from freecell_server.hosting.logs import configure_logs
from freecell_server.hosting.metrics import serving_metrics
from freecell_server.hosting.reporting import tell_owners
from freecell_server.hosting.store_checks import can_back_up, check_store
from freecell_server.hosting.stores import connected
from freecell_server.hosting.supervisor import STOP_SIGNALS, Supervisor
from freecell_server.hosting.tuning import raise_open_file_limit
from freecell_server.runtime.problems import NOT_RENEWED, end_problem
from freecell_server.settings import Settings
from freecell_server.store.embedded import embedded_redis

log = structlog.get_logger()

LOOPBACK = "127.0.0.1"


def host(settings: Settings) -> None:
    """Serve until told to stop. Raises StartupError or StoreUnavailable, each with one line."""
    configure_logs(settings)
    raise_open_file_limit()
    with ExitStack() as stack:
        front = Front.of(settings) if settings.https else None
        sock = stack.enter_context(
            addresses.listen(LOOPBACK if front else settings.host, settings.port)
        )
        bound, port = sock.getsockname()[:2]
        redis_url = settings.redis_url or stack.enter_context(embedded_redis(settings.data_dir))
        greeting, backup_hours = asyncio.run(_prepare_store(redis_url, settings))
        public_url = settings.public_url
        if public_url is None and ip_address(bound).is_unspecified:
            public_url = addresses.lan_url(addresses.network_interfaces(), port)
        settings = settings.model_copy(
            update={
                "port": port,
                "redis_url": redis_url,
                "public_url": public_url,
                "backup_hours": backup_hours,
            }
        )
        if front:
            settings = _behind_caddy(stack, settings, front, redis_url)
        supervisor = Supervisor(settings, sock) if settings.workers > 1 else None
        collectors: list[object] = [supervisor or REGISTRY]
        if backup_hours:
            folder = settings.backup_folder
            backups = Backups(folder, redis_url, settings.backup_hours, settings.backup_keep)
            collectors.append(stack.enter_context(backups.scheduled()))
        metrics_port = stack.enter_context(serving_metrics(settings, collectors))
        on_ready = partial(announce, settings, bound, metrics_port, greeting)
        if supervisor:
            supervisor.run(on_ready)
        else:
            from freecell_server.hosting.worker import work  # a supervisor never loads the game

            work(settings, sock, on_ready, STOP_SIGNALS, can_hurry=True)


def _behind_caddy(stack: ExitStack, settings: Settings, front: Front, redis_url: str) -> Settings:
    def report(failure: str | None) -> None:
        if failure:
            log.error("certificate_failed", reason=failure)
        tell_owners(redis_url, "certificate", NOT_RENEWED(cause=failure) if failure else None)

    folder = settings.data_dir / "caddy"
    stack.enter_context(serving_https(front, folder, settings.port, settings.acme_url, report))
    proxies = (*settings.trusted_proxies, ip_network(LOOPBACK))
    public_url = settings.public_url or front.origin
    return settings.model_copy(update={"public_url": public_url, "trusted_proxies": proxies})


def announce(settings: Settings, bound: str, metrics_port: int | None, greeting: Greeting) -> None:
    here, shared = addresses.local_url(bound, settings.port), settings.public_url
    print(f"FreeCell Arena is ready at {here}")
    if metrics_port is not None:
        print(f"Metrics are on port {metrics_port}")
    if shared:
        print(f"Share this address: {shared}")
    link = greeting.link_to_share(shared or here)
    for line in greeting.lines(shared or here):
        print(line)
    if ip_address(bound).is_unspecified:
        if shared:
            with suppress(UnicodeEncodeError):
                print(addresses.qr_code(link, colour=sys.stdout.isatty()))
        else:
            print("This machine is on no network, so there is no address to share.")
    sys.stdout.flush()


async def _prepare_store(url: str, settings: Settings) -> tuple[Greeting, float]:
    """Also returns the hours between backups, which are 0 where none can be made."""
    async with connected(url) as store:
        await check_store(store, settings)
        is_backed_up = settings.backup_hours and await can_back_up(store)
        # New settings may be the remedy, and nothing else would end these problems.
        if not is_backed_up:
            await end_problem(store, "backup")
        if not settings.https:
            await end_problem(store, "certificate")
        if settings.https or settings.trusted_proxies:
            await end_problem(store, "proxy")
        return await Greeting.make(store, settings), settings.backup_hours if is_backed_up else 0

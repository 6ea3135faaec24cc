"""`freecell serve`, from the settings to the last process that ends."""

import asyncio
import sys
from contextlib import ExitStack, suppress
from functools import partial
from ipaddress import ip_address

from prometheus_client import REGISTRY

from freecell_server.hosting import addresses
from freecell_server.hosting.access import connected
from freecell_server.hosting.logs import configure_logs
from freecell_server.hosting.metrics import serving_metrics
from freecell_server.hosting.supervisor import STOP_SIGNALS, Supervisor
from freecell_server.hosting.tuning import raise_open_file_limit
from freecell_server.settings import Settings
from freecell_server.store.backup import require_complete
from freecell_server.store.embedded import embedded_redis


def host(settings: Settings) -> None:
    """Serve until told to stop. Raises StartupError or StoreUnavailable, each with one line."""
    configure_logs(settings)
    raise_open_file_limit()
    with ExitStack() as stack:
        sock = stack.enter_context(addresses.listen(settings.host, settings.port))
        bound, port = sock.getsockname()[:2]
        redis_url = settings.redis_url or stack.enter_context(embedded_redis(settings.data_dir))
        asyncio.run(_check_store(redis_url))
        public_url = settings.public_url
        if public_url is None and ip_address(bound).is_unspecified:
            public_url = addresses.lan_url(addresses.network_interfaces(), port)
        settings = settings.model_copy(
            update={"port": port, "redis_url": redis_url, "public_url": public_url}
        )
        supervisor = Supervisor(settings, sock) if settings.workers > 1 else None
        metrics_port = stack.enter_context(serving_metrics(settings, supervisor or REGISTRY))
        on_ready = partial(announce, bound, port, public_url, metrics_port)
        if supervisor:
            supervisor.run(on_ready)
        else:
            from freecell_server.hosting.worker import work  # a supervisor never loads the game

            work(settings, sock, on_ready, STOP_SIGNALS, can_hurry=True)


def announce(bound: str, port: int, public_url: str | None, metrics_port: int | None) -> None:
    print(f"FreeCell Arena is ready at {addresses.local_url(bound, port)}")
    if metrics_port is not None:
        print(f"Metrics are on port {metrics_port}")
    if public_url:
        print(f"Share this address: {public_url}")
    if ip_address(bound).is_unspecified:
        if public_url:
            with suppress(UnicodeEncodeError):
                print(addresses.qr_code(public_url, colour=sys.stdout.isatty()))
        else:
            print("This machine is on no network, so there is no address to share.")
    sys.stdout.flush()


async def _check_store(url: str) -> None:
    async with connected(url) as store:
        await require_complete(store)

"""What a store must be like before anyone plays on it."""

import structlog

from freecell_server.migrations.gate import needs_migration
from freecell_server.settings import Settings, StartupError
from freecell_server.store import Store
from freecell_server.store.backup.snapshot import can_copy_in_use
from freecell_server.store.durability import risks

log = structlog.get_logger()


async def check_store(store: Store, settings: Settings) -> None:
    """Raises StartupError, having changed nothing, for a store that is unsafe to serve."""
    await store.require_channels()
    for risk in await risks(store):
        if risk.is_grave and not settings.may_lose_data:
            raise StartupError(f"{risk.text}, or start with --may-lose-data")
        log.warning(risk.text)
    await needs_migration(store)


async def can_back_up(store: Store) -> bool:
    """Whether the store can be copied in use. If not, the log says what to do instead."""
    if await can_copy_in_use(store):
        return True
    if store.location.kvrocks:
        advice = "Kvrocks cannot be copied in use: have it copy itself, by bgsave-cron"
    else:
        advice = "This Redis bars CLIENT TRACKING or CLIENT PAUSE: use its host's own backups"
    log.warning("no_backups", advice=f"{advice}, or stop and run `freecell backup --offline`")
    return False

"""Format 2 did not store whether a server is private. One that has members through invites is."""

import structlog

from freecell_server.access.members import member_ids
from freecell_server.access.site import change_site
from freecell_server.arena import Arena

log = structlog.get_logger()


async def migrate(arena: Arena) -> None:
    has_members = bool(await member_ids(arena.store, limit=1))
    await change_site(arena, lambda site: site.but(invite_only=has_members))
    if has_members:
        advice = "It has invited members. To open it, use /admin or --no-invite-only"
        log.info("server_kept_private", advice=advice)

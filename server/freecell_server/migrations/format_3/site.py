"""Format 2 did not store whether a server is private. One that has members through invites is."""

from freecell_server.access.members import member_ids
from freecell_server.access.site import change_site
from freecell_server.arena import Arena


async def migrate(arena: Arena) -> None:
    has_members = bool(await member_ids(arena.store, limit=1))
    await change_site(arena, lambda site: site.but(invite_only=has_members))

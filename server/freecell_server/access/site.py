"""The site's settings that are kept in the store, and can change while it serves."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from freecell_protocol.site import SiteFacts
from freecell_server.runtime.calendar import ZoneChange
from freecell_server.store import Store
from freecell_server.store.keys.owner import SITE
from freecell_server.store.model import StoredModel

if TYPE_CHECKING:  # a supervisor reads the settings, and never loads the game
    from freecell_server.arena import Arena


class StoredSite(StoredModel):
    site_name: str | None = None
    contact: str | None = None
    announcement: str | None = None
    invite_only: bool = False
    #: Those who came before this, and have finished a game, need no invite.
    admits_before_ms: int = 0
    #: Invite links that were made before this are withdrawn.
    invites_from_ms: int = 0
    #: Each change of the day's time zone, oldest first.
    zone_changes: tuple[ZoneChange, ...] = ()


async def stored_site(store: Store) -> StoredSite:
    return StoredSite.model_validate_json(await store.call("HGET", SITE, "state") or "{}")


async def change_site(arena: "Arena", rule: Callable[[StoredSite], StoredSite]) -> None:
    await arena.records.update(
        SITE, StoredSite, lambda site: rule(site or StoredSite()), news=(SITE, b"")
    )


def site_facts(arena: "Arena") -> SiteFacts:
    """The public settings, as this process last read them."""
    settings = arena.settings
    return SiteFacts(
        name=settings.site_name,
        contact=settings.contact,
        announcement=settings.announcement,
        invite_only=settings.invite_only,
        day_zone=arena.calendar.zone.key,
    )

"""Keeping `arena.settings` and `arena.calendar` as the store has them, on every process.

A flag or a variable wins. Two of them are also stored, so that they outlast a start without them:
`invite_only`, lest a private server open by mistake, and `day_zone`, which all processes share.
"""

import asyncio

from freecell_engine import VARIANTS
from freecell_protocol.errors import Conflict
from freecell_protocol.owner import ChangeSettings
from freecell_server.access.secret_deals import keep_secret
from freecell_server.access.site import StoredSite, change_site, site_facts, stored_site
from freecell_server.arena import Arena
from freecell_server.deals.daily import daily_secret, drawn_deal
from freecell_server.runtime.calendar import Calendar, add_days
from freecell_server.store import StoreUnavailable
from freecell_server.store.format import first_day_zone
from freecell_server.store.keys.owner import SITE
from freecell_server.store.keys.shared import META
from freecell_words import Phrase

_FIXED = Phrase(
    "settings.fixed", "This is fixed by {variable} or its flag. Start the server without that"
)

_TEXTS = ("site_name", "contact", "announcement")
_RETRY_SECONDS = 1


class LiveSettings:
    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        self._given = arena.settings
        self._loading = asyncio.Lock()
        #: Those that a flag or a variable has set.
        self.fixed = self._given.model_fields_set & {*_TEXTS, "invite_only", "day_zone"}

    async def start(self) -> None:
        """Store what this server was started with, and follow the store from then on."""
        arena, zone = self._arena, self._given.day_zone
        if zone and not await arena.store.call("EXISTS", SITE):  # no day has begun yet
            await arena.store.call("HSET", META, "day_zone", zone)
        await arena.store.subscribe(SITE, lambda news: arena.tasks.spawn(self._reload())).ready()
        invite_only = self._given.invite_only if "invite_only" in self.fixed else None
        await self._store(ChangeSettings(invite_only=invite_only, day_zone=zone))

    async def change(self, changes: ChangeSettings) -> None:
        for name in self.fixed:
            if getattr(changes, name) is not None:
                raise Conflict(_FIXED(variable=f"FREECELL_{name.upper()}"))
        await self._store(changes)

    async def load(self) -> None:
        arena = self._arena
        async with self._loading:
            site, first_zone = await stored_site(arena.store), await first_day_zone(arena.store)
            before = site_facts(arena)
            live = {name: getattr(site, name) for name in {*_TEXTS, "invite_only"} - self.fixed}
            chosen = {name: value for name, value in live.items() if value}
            arena.settings = self._given.model_copy(update=chosen)
            arena.calendar = Calendar(first_zone, site.zone_changes)
            arena.players.site_name = arena.settings.site_name
            if (now := site_facts(arena)) != before:
                for changed in arena.hooks.site_changed:
                    changed(before, now)

    async def _store(self, changes: ChangeSettings) -> None:
        arena = self._arena
        first_zone = await first_day_zone(arena.store)
        await change_site(
            arena, lambda site: _changed(site, changes, first_zone, arena.clock.now())
        )
        await self.load()
        if changes.day_zone:
            await _keep_tomorrow_secret(arena)

    async def _reload(self) -> None:
        while True:
            try:
                return await self.load()
            except StoreUnavailable:
                await asyncio.sleep(_RETRY_SECONDS)


def _changed(site: StoredSite, changes: ChangeSettings, first_zone: str, now_ms: int) -> StoredSite:
    for name in _TEXTS:
        if (text := getattr(changes, name)) is not None:
            site = site.but(**{name: " ".join(text.split()) or None})
    if changes.invite_only not in (None, site.invite_only):
        admits_before_ms = now_ms if changes.keep_players else 0
        site = site.but(invite_only=changes.invite_only, admits_before_ms=admits_before_ms)
    if changes.day_zone:
        calendar = Calendar(first_zone, site.zone_changes).with_zone(changes.day_zone, now_ms)
        site = site.but(zone_changes=calendar.changes)
    return site


async def _keep_tomorrow_secret(arena: Arena) -> None:
    """Tomorrow's deals may be drawn already, and that day now closes at another time."""
    tomorrow = add_days(arena.today(), 1)
    for variant in VARIANTS:
        if number := await drawn_deal(arena, variant, tomorrow):
            await keep_secret(arena, number, variant, daily_secret(arena, variant, tomorrow))

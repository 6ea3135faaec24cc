"""Running a server, for its owners."""

from typing import TypedDict, Unpack

from freecell_protocol import owner as protocol
from freecell_protocol.owner import Health, SiteSettings, StaffMember, UseOfDay
from freecell_sdk.addresses import id_in
from freecell_sdk.games import Games


class _Changes(TypedDict, total=False):
    site_name: str
    contact: str
    announcement: str
    invite_only: bool
    keep_players: bool
    day_zone: str


class Owning(Games):
    async def check_owner_link(self, link: str) -> None:
        """Raises if the link no longer works. It is not used up."""
        await self.request(protocol.CheckOwnerLink(code=id_in(link)), retry=True)

    async def claim_server(
        self, link: str, password: str, *, name: str | None = None
    ) -> str | None:
        """Become the owner with the link that a new server prints. A guest gets a recovery code."""
        claim = protocol.ClaimServer(code=id_in(link), password=password, name=name)
        return (await self.request(claim)).recovery_code

    async def site_settings(self) -> SiteSettings:
        """The site's settings, and which of them a flag or a variable has fixed."""
        return await self.request(protocol.GetSettings(), retry=True)

    async def change_site_settings(self, **changes: Unpack[_Changes]) -> SiteSettings:
        """Change the fields of `admin.change`, such as `announcement`, on every process."""
        return await self.request(protocol.ChangeSettings(**changes), retry=True)

    async def site_use(self, days: int = 28) -> list[UseOfDay]:
        """Players, games and puzzles by day, today first."""
        return (await self.request(protocol.GetUse(days=days), retry=True)).days

    async def site_health(self) -> Health:
        """What needs an owner's attention, with backups, disk and memory."""
        return await self.request(protocol.GetHealth(), retry=True)

    async def moderators(self) -> list[StaffMember]:
        """The moderators, owners among them."""
        return (await self.request(protocol.GetStaff(), retry=True)).moderators

    async def add_moderator(self, player: str) -> None:
        """Name a moderator, by name or id."""
        await self.request(protocol.AddModerator(player=player))

    async def remove_moderator(self, player: str) -> None:
        """Take that right away again."""
        await self.request(protocol.RemoveModerator(player=player))

    async def revoke_all_invites(self) -> None:
        """Withdraw every invite link, whoever made it."""
        await self.request(protocol.RevokeAllInvites(), retry=True)

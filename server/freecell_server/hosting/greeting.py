"""The links that a starting server prints: the owner's, and a private server's first invite."""

from dataclasses import dataclass

from freecell_server.access.site import stored_site
from freecell_server.accounts.invites.invitations import first_invite
from freecell_server.owner.link import has_owner, new_owner_code
from freecell_server.settings import Settings
from freecell_server.store import Store


@dataclass(frozen=True, slots=True)
class Greeting:
    is_private: bool
    invite_code: str | None
    has_owner: bool
    owner_code: str | None
    store_option: str = ""

    @classmethod
    async def make(cls, store: Store, settings: Settings) -> "Greeting":
        is_given = "invite_only" in settings.model_fields_set
        is_private = (settings if is_given else await stored_site(store)).invite_only
        invite_code = await first_invite(store) if is_private else None
        is_owned, owner_code = await has_owner(store), await new_owner_code(store)
        return cls(is_private, invite_code, is_owned, owner_code, settings.store_option)

    def link_to_share(self, origin: str) -> str:
        return f"{origin}/invite/{self.invite_code}" if self.invite_code else origin

    def lines(self, origin: str) -> list[str]:
        lines = []
        if self.invite_code:
            lines.append(f"Invite link: {self.link_to_share(origin)}")
        elif self.is_private:
            command = f"freecell admin invite{self.store_option}"
            lines.append(f"This server is invite-only. For a new link: {command}")
        if self.owner_code:
            link = f"{origin}/owner/{self.owner_code}"
            lines.append(f"To become its owner, open this within an hour. Do not share it: {link}")
        elif not self.has_owner:
            command = f"freecell admin add-owner NAME{self.store_option}"
            lines.append(f"This server has no owner. To name one: {command}")
        return lines

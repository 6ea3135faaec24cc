"""Running a server. The `admin.` requests are `forbidden` to all but its owners."""

from typing import Annotated, Literal
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, Field

from freecell_protocol.base import Message, Model, Request
from freecell_protocol.fields import Name
from freecell_protocol.players import Code, DeviceSecret, Password
from freecell_protocol.session import Ok, PlayerInfo
from freecell_protocol.site import SiteFacts
from freecell_words import Phrase, Text

_NO_SUCH_ZONE = Phrase("settings.no_such_zone", "Give an IANA time zone, such as Europe/Berlin")


def _known_zone(name: str) -> str:
    try:
        return ZoneInfo(name).key
    except (KeyError, ValueError, OSError):
        raise ValueError(_NO_SUCH_ZONE()) from None


class CheckOwnerLink(Request[Ok]):
    """Ask if the link `/owner/CODE` still works, without using it. Allowed before `hello`."""

    type: Literal["owner.link"] = "owner.link"
    code: Code


class ServerClaimed(Message):
    """The player is now an owner and a moderator."""

    type: Literal["owner.claimed"] = "owner.claimed"
    player: PlayerInfo
    #: For the next `hello`, if the connection had no player.
    token: Annotated[str | None, Field(repr=False)]
    #: If the password is their first.
    recovery_code: Annotated[str | None, Field(repr=False)]


class ClaimServer(Request[ServerClaimed]):
    """Use the link that a server with no owner prints. Allowed before `hello`."""

    type: Literal["owner.claim"] = "owner.claim"
    code: Code
    #: A guest's first password, or an account's own.
    password: Password
    #: A guest's new name.
    name: Name | None = None
    #: As in `account.sign_in`.
    device: DeviceSecret = None


class SiteSettings(Message):
    """The settings that an owner can change."""

    type: Literal["admin.settings"] = "admin.settings"
    site: SiteFacts
    #: Those that a flag or a variable has set, by their names in `admin.change`.
    fixed: list[str]
    #: A new zone applies from then.
    day_ends_ms: int


class GetSettings(Request[SiteSettings]):
    """Read the settings."""

    type: Literal["admin.settings"] = "admin.settings"


class ChangeSettings(Request[SiteSettings]):
    """Change the settings that are given, on every process. An empty text resets one."""

    type: Literal["admin.change"] = "admin.change"
    site_name: Annotated[str, Field(max_length=40)] | None = None
    contact: Annotated[str, Field(max_length=200)] | None = None
    announcement: Annotated[str, Field(max_length=300)] | None = None
    invite_only: bool | None = None
    #: When the server becomes private: whether those who have finished a game need no invite.
    keep_players: bool = False
    day_zone: Annotated[str, Field(max_length=60), AfterValidator(_known_zone)] | None = None


class UseOfDay(Model):
    day: str
    #: People who began a game or a puzzle.
    players: int
    #: Those of them who had never played before, and how many of those have played again since.
    newcomers: int
    came_back: int
    games: int
    puzzles: int


class Use(Message):
    """Counts by day, which name nobody. Today comes first."""

    type: Literal["admin.use"] = "admin.use"
    days: list[UseOfDay]


class GetUse(Request[Use]):
    """How much the server is played."""

    type: Literal["admin.use"] = "admin.use"
    days: Annotated[int, Field(ge=1, le=366)] = 28


class Problem(Model):
    #: waiting, backup, certificate, disk, memory, replica, jobs, proxy, posts or pushes.
    kind: str
    #: What is wrong and what to do, in English and for any language.
    message: str
    message_text: Text


class Space(Model):
    free_bytes: int
    total_bytes: int


class Health(Message):
    """How the server is, with the disk and memory of the machine that answers."""

    type: Literal["admin.health"] = "admin.health"
    problems: list[Problem]
    #: Cases that wait for a ruling.
    waiting: int
    backs_up: bool
    last_backup_ms: int | None
    #: Null if the server keeps nothing on this machine.
    disk: Space | None
    memory: Space


class GetHealth(Request[Health]):
    """Check the server now."""

    type: Literal["admin.health"] = "admin.health"


class StaffMember(Model):
    player: str
    name: str
    owner: bool


class Staff(Message):
    """The moderators, owners among them."""

    type: Literal["admin.staff"] = "admin.staff"
    moderators: list[StaffMember]


class GetStaff(Request[Staff]):
    """List the moderators."""

    type: Literal["admin.staff"] = "admin.staff"


class AddModerator(Request[Staff]):
    """Name a moderator, by name or id. They need a password."""

    type: Literal["admin.add_moderator"] = "admin.add_moderator"
    player: Name


class RemoveModerator(Request[Staff]):
    """Take that right away. Only `freecell admin` removes an owner."""

    type: Literal["admin.remove_moderator"] = "admin.remove_moderator"
    player: Name


class RevokeAllInvites(Request[Ok]):
    """Withdraw every invite link, whoever made it. Those who have joined stay."""

    type: Literal["admin.revoke_invites"] = "admin.revoke_invites"

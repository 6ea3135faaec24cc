"""Names, accounts and invitations."""

from typing import Annotated, Any, Literal

from pydantic import Field

from freecell_protocol.base import Message, Model, Request
from freecell_protocol.fields import Name
from freecell_protocol.games import GameInfo, Layout, TimedAction
from freecell_protocol.session import Ok, PlayerInfo
from freecell_words import Language, Text

Password = Annotated[str, Field(max_length=1000, repr=False)]
Code = Annotated[str, Field(max_length=100, repr=False)]
DeviceSecret = Annotated[str | None, Field(min_length=16, max_length=100, repr=False)]


class Account(Message):
    """A player as they see themselves. Also an event, on each of their connections, at a change."""

    type: Literal["account"] = "account"
    player: PlayerInfo
    created_ms: int
    #: Whether there is a password. A player without one is a guest.
    claimed: bool
    #: How many tokens are valid.
    devices: int
    banned: bool
    ban_reason: str
    moderator: bool
    owner: bool
    #: The language that the player has chosen, if any.
    language: str | None


class GetAccount(Request[Account]):
    """Read one's own account."""

    type: Literal["account"] = "account"


class Rename(Request[Account]):
    """Choose a name. The old one becomes free."""

    type: Literal["account.rename"] = "account.rename"
    name: Name


class ChooseLanguage(Request[Account]):
    """Choose the language of the site on all of one's devices. Null leaves it to each browser."""

    type: Literal["account.language"] = "account.language"
    language: Language | None


class RecoveryCode(Message):
    """The code that replaces a forgotten password. It works once, and is never shown again."""

    type: Literal["account.recovery"] = "account.recovery"
    recovery_code: Code


class Claim(Request[RecoveryCode]):
    """Give a guest a password, with which their name signs in anywhere."""

    type: Literal["account.claim"] = "account.claim"
    password: Password
    #: A new name, taken in the same step: a refusal changes neither.
    name: Name | None = None
    #: As in `account.sign_in`.
    device: DeviceSecret = None


class ChangePassword(Request[Ok]):
    """Change the password, and sign the other devices out."""

    type: Literal["account.password"] = "account.password"
    password: Password
    new_password: Password


class RenewRecoveryCode(Request[RecoveryCode]):
    """Replace the recovery code."""

    type: Literal["account.recovery"] = "account.recovery"
    password: Password


class SignedIn(Message):
    """A token for the next `hello`. A guest who asked is merged in, and their connection closes."""

    type: Literal["account.signed_in"] = "account.signed_in"
    player: PlayerInfo
    token: Annotated[str, Field(repr=False)]
    #: The next recovery code, when one has just been used.
    recovery_code: Annotated[str | None, Field(repr=False)]


Merge = Literal["yes", "no", "ask"]


class SigningIn(Request[SignedIn]):
    #: Whether the guest is merged in. `ask` is `yes`, but `confirm` if a result is at stake.
    merge: Merge = "yes"
    #: A secret that the client makes up and keeps. Once an account has seen it, others' wrong
    #: guesses no longer hold up this device's sign-in.
    device: DeviceSecret = None


class SignIn(SigningIn):
    """Sign in with a password. Allowed before `hello`."""

    type: Literal["account.sign_in"] = "account.sign_in"
    name: Name
    password: Password


class Recover(SigningIn):
    """Sign in with the recovery code, which ends all other tokens. Allowed before `hello`."""

    type: Literal["account.recover"] = "account.recover"
    name: Name
    recovery_code: Code
    new_password: Password


class SignOut(Request[Ok]):
    """End this token, the others, or all. Connections that used them close."""

    type: Literal["account.sign_out"] = "account.sign_out"
    devices: Literal["this", "others", "all"] = "this"
    #: As in `account.sign_in`.
    device: DeviceSecret = None


class DeleteAccount(Request[Ok]):
    """Delete the player with their games and results. A guest needs no password."""

    type: Literal["account.delete"] = "account.delete"
    password: Annotated[str | None, Field(max_length=1000, repr=False)] = None


class ExportedGame(Model):
    game: GameInfo
    #: As dealt, before automatic moves.
    start: Layout
    actions: list[TimedAction]
    #: counted, held or removed.
    standing: str
    reason: str
    reason_text: Text | None


class Export(Message):
    """One page of a player's data. A game that ends meanwhile may come twice."""

    type: Literal["account.export"] = "account.export"
    #: All but the games, by topic. On the first page only.
    sections: dict[str, Any]
    games: list[ExportedGame]
    #: Null on the last page.
    next: str | None


class GetExport(Request[Export]):
    """Download one's own data, a page at a time."""

    type: Literal["account.export"] = "account.export"
    #: The `next` of the page before.
    page: Annotated[str, Field(pattern=r"^[0-9]{1,4}-[0-9]{1,9}$")] | None = None


class SignInLink(Message):
    """The page `/link/CODE` signs one device in as this player."""

    type: Literal["link"] = "link"
    code: Code
    player: PlayerInfo
    expires_ms: int


class CreateLink(Request[SignInLink]):
    """Make a one-use link for another device. It replaces the player's last one."""

    type: Literal["link.create"] = "link.create"


class GetLink(Request[SignInLink]):
    """Ask whose link this is, without using it. Allowed before `hello`."""

    type: Literal["link"] = "link"
    code: Code


class UseLink(SigningIn):
    """Sign in with a link's code. Allowed before `hello`."""

    type: Literal["link.use"] = "link.use"
    code: Code


class Invite(Message):
    """The page `/invite/CODE`, or `hello` with the code, admits to an invite-only server."""

    type: Literal["invite"] = "invite"
    code: Code
    #: How many people it admits.
    uses: int
    expires_ms: int


class CreateInvite(Request[Invite]):
    """Make an invite link, on an invite-only server."""

    type: Literal["invite.create"] = "invite.create"
    uses: Annotated[int, Field(ge=1, le=100)] = 1


class CheckInvite(Request[Ok]):
    """Ask if an invite link still admits, which is `forbidden` if not. Allowed before `hello`."""

    type: Literal["invite.check"] = "invite.check"
    code: Code


class RevokeInvites(Request[Ok]):
    """Withdraw all the invite links that one has made. Those who have joined stay."""

    type: Literal["invite.revoke"] = "invite.revoke"


class QrCode(Message):
    """A QR code's modules, a string for each row with 1 for dark. Draw a light border round it."""

    type: Literal["qr"] = "qr"
    rows: list[str]


class GetQrCode(Request[QrCode]):
    """Encode a link as a QR code."""

    type: Literal["qr"] = "qr"
    text: Annotated[str, Field(min_length=1, max_length=300, pattern="^[ -~]+$", repr=False)]

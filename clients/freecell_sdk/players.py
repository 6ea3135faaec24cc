"""Names, accounts and invitations."""

import asyncio
import time
from typing import Any

from freecell_protocol import Request
from freecell_protocol import players as protocol
from freecell_protocol.encodings import MSGPACK
from freecell_protocol.players import Account, Merge, SignedIn, SignInLink
from freecell_protocol.session import Hello, Welcome
from freecell_sdk.addresses import id_in, server_address
from freecell_sdk.errors import Unreachable
from freecell_sdk.games import Games
from freecell_sdk.web_socket import WebSocket
from freecell_words import Language

_SIGN_IN_SECONDS = 30


async def sign_in(
    url: str,
    name: str | None = None,
    password: str | None = None,
    *,
    link: str | None = None,
    device: str | None = None,
) -> SignedIn:
    """Get a token for `connect`, by name and password or by a sign-in link, making no guest."""
    request: Request[SignedIn]
    if link is not None:
        request = protocol.UseLink(code=id_in(link), device=device)
    elif name is not None and password is not None:
        request = protocol.SignIn(name=name, password=password, device=device)
    else:
        raise ValueError("Give a name and a password, or a link")
    address = server_address(url)
    try:
        async with asyncio.timeout(_SIGN_IN_SECONDS):
            socket = await WebSocket.open(address, MSGPACK, _SIGN_IN_SECONDS, lambda event: None)
            try:
                return await socket.request(request)
            finally:
                await socket.close()
    except TimeoutError:
        raise Unreachable(f"No server answers at {address}") from None


class Players(Games):
    #: A secret of 16 characters or more that this program keeps. Once an account has seen it,
    #: others' wrong guesses no longer hold up this program's sign-in.
    device: str | None = None

    async def account(self) -> Account:
        """This player's own account. `on(Account, ...)` hears of changes to it."""
        return await self.request(protocol.GetAccount(), retry=True)

    async def rename(self, name: str) -> Account:
        """Choose a name. Raises `Conflict` if it is taken."""
        account = await self.request(protocol.Rename(name=name), retry=True)
        self._account_changed(account)
        return account

    async def choose_language(self, language: Language | None) -> Account:
        """Choose the language of the site and its pushes. None leaves it to each browser."""
        return await self.request(protocol.ChooseLanguage(language=language), retry=True)

    async def claim(self, password: str, *, name: str | None = None) -> str:
        """Give this guest a password. Returns the recovery code, which is shown only now."""
        claim = protocol.Claim(password=password, name=name, device=self.device)
        return (await self.request(claim)).recovery_code

    async def change_password(self, password: str, new_password: str) -> None:
        """Change the password, and sign the other devices out."""
        await self.request(protocol.ChangePassword(password=password, new_password=new_password))

    async def renew_recovery_code(self, password: str) -> str:
        """Replace the recovery code, and return the new one."""
        return (await self.request(protocol.RenewRecoveryCode(password=password))).recovery_code

    async def sign_in(self, name: str, password: str, *, merge: Merge = "yes") -> SignedIn:
        """Become another player; `token` is the new one.

        A guest's games go with them unless `merge` is "no". With "ask", `Confirm` is raised if that
        would cost a result.
        """
        return await self._become(protocol.SignIn(name=name, password=password, merge=merge))

    async def recover(
        self, name: str, recovery_code: str, new_password: str, *, merge: Merge = "yes"
    ) -> SignedIn:
        """Sign in with a recovery code and set a password. The reply holds the next code."""
        return await self._become(
            protocol.Recover(
                name=name, recovery_code=recovery_code, new_password=new_password, merge=merge
            )
        )

    async def create_sign_in_link(self) -> str:
        """A link that signs one other device in as this player, within ten minutes."""
        link = await self.request(protocol.CreateLink(), retry=True)
        return self.link_to(f"/link/{link.code}")

    async def read_sign_in_link(self, link: str) -> SignInLink:
        """Whose link this is, without using it."""
        return await self.request(protocol.GetLink(code=id_in(link)), retry=True)

    async def use_sign_in_link(self, link: str, *, merge: Merge = "yes") -> SignedIn:
        """Become the player who made a link, as with `sign_in`."""
        return await self._become(protocol.UseLink(code=id_in(link), merge=merge))

    async def sign_out(self, *, everywhere: bool = False) -> None:
        """End this token, or all of the player's, and close the client."""
        await self.request(
            protocol.SignOut(devices="all" if everywhere else "this", device=self.device)
        )
        await self.close()

    async def sign_out_others(self) -> None:
        """End all of the player's tokens but this one."""
        await self.request(protocol.SignOut(devices="others"), retry=True)

    async def download_data(self) -> dict[str, Any]:
        """All that the server keeps about this player, as plain data that JSON can hold."""
        page = await self.request(protocol.GetExport(), retry=True)
        sections, games = page.sections, {}
        while page.next:
            page = await self.request(protocol.GetExport(page=page.next), retry=True)
            games.update({each.game.id: each.model_dump() for each in page.games})
        return {**sections, "games": list(games.values())}

    async def delete_account(self, password: str | None = None) -> None:
        """Delete this player with their games and results, for good, and close the client."""
        await self.request(protocol.DeleteAccount(password=password))
        await self.close()

    async def create_invite(self, uses: int = 1) -> str:
        """A link that admits so many people to an invite-only server, within a week."""
        invite = await self.request(protocol.CreateInvite(uses=uses))
        return self.link_to(f"/invite/{invite.code}")

    async def check_invite(self, link: str) -> None:
        """Raise `Forbidden` if an invite link no longer admits anyone."""
        await self.request(protocol.CheckInvite(code=id_in(link)), retry=True)

    async def revoke_invites(self) -> None:
        """Withdraw the invite links that this player has made."""
        await self.request(protocol.RevokeInvites(), retry=True)

    async def qr_code(self, text: str) -> list[str]:
        """The rows of a QR code for a link, with 1 for a dark module."""
        return (await self.request(protocol.GetQrCode(text=text), retry=True)).rows

    async def _become(self, request: protocol.SigningIn) -> SignedIn:
        """A connection keeps its player for life, so another is opened with the new token."""
        signed_in = await self.request(request.model_copy(update={"device": self.device}))
        self._hello = Hello(token=signed_in.token)
        if socket := self._socket:
            socket.abort()
            await socket.wait_closed()
        await self._open_socket(time.monotonic() + self._patience)
        return signed_in

    def _greeted(self, welcome: Welcome) -> None:
        if not hasattr(self, "welcome"):
            self.on(Account, self._account_changed)
        super()._greeted(welcome)

    def _account_changed(self, account: Account) -> None:
        self.welcome = self.welcome.model_copy(update={"player": account.player})

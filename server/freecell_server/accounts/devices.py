"""The connections of this process by player, so that a change made anywhere reaches them."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from websockets.frames import CloseCode

from freecell_protocol.errors import Forbidden
from freecell_protocol.players import Account
from freecell_protocol.site import SiteChanged, SiteFacts
from freecell_server.accounts.invites.admitting import admit
from freecell_server.arena import Arena
from freecell_server.players.player import Player, info_of
from freecell_server.players.record import PlayerRecord
from freecell_server.transport.outgoing import Event
from freecell_server.transport.session import Interest, Session

_INTEREST = "device"
#: An announcement can be lost, so every connection is also checked now and then. The check marks
#: its token as used, which keeps a connected guest from being deleted as idle.
_CHECK_ALL_SECONDS = 1800
_CHECK_AGAIN_SECONDS = 1
_CHECKS_AT_ONCE = 50


async def account_of(arena: Arena, record: PlayerRecord) -> Account:
    return Account(
        player=info_of(record.player),
        created_ms=int(record.created_ms),
        claimed=bool(record.password),
        devices=await arena.players.token_count(record.id),
        banned=bool(record.banned),
        ban_reason=record.ban_reason,
        moderator=record.player.moderator,
        owner=record.player.owner,
        language=record.player.language,
    )


class Device(Interest):
    """A connection, with the token that it showed."""

    __slots__ = ("devices", "is_changing", "session", "token_digest")

    def __init__(self, devices: "Devices", session: Session, token_digest: str) -> None:
        self.devices = devices
        self.session = session
        self.token_digest = token_digest
        self.is_changing = False

    @staticmethod
    def of(session: Session) -> "Device":
        device = session.interests[_INTEREST]
        assert isinstance(device, Device)
        return device

    @contextmanager
    def changing(self) -> Iterator[None]:
        """For a request that may end its own token: the reply goes out before the close."""
        self.is_changing = True
        try:
            yield
        finally:
            self.is_changing = False
            self.devices.recheck([self])

    def close(self) -> None:
        self.devices.remove(self)


class Devices:
    """One subscription serves them all: players change rarely, and each change is one id."""

    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        self._by_player: dict[str, list[Device]] = {}
        #: Those to check. True sends an `account` event even if the check finds nothing changed.
        self._to_check: dict[Device, bool] = {}
        self._checking = asyncio.Lock()
        self.announcement_count = 0

    async def start(self) -> None:
        await self._arena.players.on_announcement(self._on_announcement)
        self._arena.tasks.every(_CHECK_AGAIN_SECONDS, self._check_pending)
        self._arena.tasks.every(_CHECK_ALL_SECONDS, self._check_all)

    async def announce(self, player_id: str) -> None:
        await self._arena.players.announce(player_id)

    def site_changed(self, before: SiteFacts, now: SiteFacts) -> None:
        event = Event(SiteChanged(site=now))
        for devices in self._by_player.values():
            for device in devices:
                device.session.deliver(event)
        if now.invite_only and not before.invite_only:
            self._arena.tasks.spawn(self._check_all())

    def add(self, session: Session, token_digest: str) -> Device:
        device = Device(self, session, token_digest)
        self._by_player.setdefault(session.player.id, []).append(device)
        session.follow(_INTEREST, device)
        return device

    def remove(self, device: Device) -> None:
        player_id = device.session.player.id
        self._to_check.pop(device, None)
        self._by_player[player_id].remove(device)
        if not self._by_player[player_id]:
            del self._by_player[player_id]

    def recheck(self, devices: list[Device], *, tell: bool = False) -> None:
        """Have these compared with what is stored."""
        for device in devices:
            self._to_check[device] = tell or self._to_check.get(device, False)
        if devices and not self._checking.locked():
            self._arena.tasks.spawn(self._check_pending())

    def _on_announcement(self, player_id: bytes | None) -> None:
        self.announcement_count += 1
        if player_id is None:
            self._arena.tasks.spawn(self._check_all())
        else:
            self.recheck(self._by_player.get(player_id.decode(), []), tell=True)

    async def _check_all(self) -> None:
        self.recheck([device for devices in self._by_player.values() for device in devices])

    async def _check_pending(self) -> None:
        async with self._checking:
            while self._to_check:
                count = min(len(self._to_check), _CHECKS_AT_ONCE)
                batch = dict(self._to_check.popitem() for _ in range(count))
                try:
                    await asyncio.gather(*(self._check(*each) for each in batch.items()))
                except Exception:
                    self._to_check = batch | self._to_check
                    raise

    async def _check(self, device: Device, tell: bool) -> None:
        arena, session = self._arena, device.session
        record = await arena.players.token_holder(session.player.id, device.token_digest)
        if record and await _is_admitted(arena, record.player):
            tell = tell or record.player != session.identity
            session.identity = record.player
            if tell:
                session.send(await account_of(arena, record))
        elif not device.is_changing:
            session.connection.close(CloseCode.NORMAL_CLOSURE, "Signed out")


async def _is_admitted(arena: Arena, player: Player) -> bool:
    try:
        await admit(arena, player, None)
    except Forbidden:
        return False
    return True

"""Players in Redis: making guests, knowing them again, looking them up and changing them."""

import asyncio
import json
import secrets
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from pathlib import Path

from freecell_protocol.errors import Conflict, Unauthorized
from freecell_server.players import codes
from freecell_server.players.guest_names import guest_names
from freecell_server.players.names import clean_name, fold
from freecell_server.players.player import Player
from freecell_server.players.record import PlayerRecord
from freecell_server.runtime.clock import Clock
from freecell_server.runtime.jobs.queue import job_name
from freecell_server.store import Script, Store
from freecell_server.store.keys import players as keys
from freecell_server.store.keys.shared import jobs
from freecell_server.store.keys.tags import HOUR_MS, is_id, new_id

CREATE, RESERVE, CHANGE = (
    Script(Path(__file__).with_name(f"{name}.lua")) for name in ("create", "reserve", "change")
)

IDLE_JOB = "idle-guest"
ANNOUNCE_JOB = "announce-player"

#: One more signs out the device that has been away longest.
MOST_TOKENS = 20
NAME_TAKEN = "That name is taken"


@dataclass(frozen=True, slots=True)
class Change:
    """One atomic step. Tokens are given by their digests."""

    #: Fields of `PlayerRecord` that must hold these values, and those to set.
    expect: dict[str, str] = field(default_factory=dict)
    fields: dict[str, str] = field(default_factory=dict)
    add_token: str = ""
    end_token: str = ""
    end_tokens: bool = False
    but_token: str = ""
    #: By when each is due. One that is to be cancelled must still be due at just that time.
    jobs: dict[str, int] = field(default_factory=dict)
    cancel_jobs: dict[str, int] = field(default_factory=dict)


class Players:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store = store
        self._clock = clock

    async def get(self, player_id: str) -> Player | None:
        """The player who now has this id's games, or None if there is none."""
        record = await self.record(player_id)
        while record.merged_into:
            record = await self.record(record.merged_into)
        return record.player if record.is_present else None

    async def get_many(self, player_ids: Iterable[str]) -> dict[str, Player]:
        ids = list(set(player_ids))
        found = await asyncio.gather(*map(self.get, ids))
        return {id_: player for id_, player in zip(ids, found, strict=True) if player}

    async def named(self, name: str) -> Player | None:
        folded = fold(name)
        holders = await self._store.call("HVALS", keys.name(folded))
        record = await self.record(holders[0] if holders else "")
        return record.player if record.is_present and fold(record.name) == folded else None

    async def record(self, player_id: str) -> PlayerRecord:
        """Empty if there is no such player. It does not follow a merge."""
        if not is_id(player_id):
            return PlayerRecord(player_id)
        return PlayerRecord.of(player_id, await self._store.call("HGETALL", keys.player(player_id)))

    async def create_guest(self, name: str | None, *, bot: bool) -> Player:
        """The guest is stored before the name is reserved, so a crash strands no name for good."""
        player_id, reservation, now = new_id(), new_reservation(), self._clock.now()
        names = [keys.player(player_id), jobs(player_id[0])]
        idle_job = job_name(IDLE_JOB, player_id)
        arguments: list[str | int] = [idle_job, now + keys.IDLE_GUEST_LIFETIME_MS]
        arguments += ["reservation", reservation, "created_ms", now, *(("bot", 1) if bot else ())]
        for chosen in guest_names() if name is None else [clean_name(name)]:
            await self._store.run(CREATE, names, [*arguments, "name", chosen])
            if await self.reserve(chosen, reservation, player_id):
                return Player(player_id, chosen, bot)
        await self._store.call("DEL", names[0])
        await self._store.call("ZREM", names[1], idle_job)
        raise Conflict(NAME_TAKEN)

    async def reserve(self, name: str, reservation: str, player_id: str) -> bool:
        names = [keys.name(fold(name))]
        return bool(await self._store.run(RESERVE, names, [reservation, player_id]))

    async def release(self, name: str, reservation: str) -> None:
        await self._store.call("HDEL", keys.name(fold(name)), reservation)

    async def first_token(self, guest: Player) -> str:
        token = codes.new_token(guest.id)
        await self._store.call(
            "ZADD", keys.tokens(guest.id), self._clock.now(), codes.digest(token)
        )
        return token

    async def authenticate(self, token: str) -> Player:
        record = await self.holding(codes.holder_of(token), codes.digest(token))
        if record is None:
            raise Unauthorized("This token is not known. Connect without one to play as a guest")
        return record.player

    async def holding(self, player_id: str, token_digest: str) -> PlayerRecord | None:
        """The player if the token is theirs, which then counts as used."""
        if not is_id(player_id):
            return None
        used = self._store.call("ZSCORE", keys.tokens(player_id), token_digest)
        record, used_ms, now = await self.record(player_id), await used, self._clock.now()
        if used_ms is None or not record.is_present:
            return None
        if now - float(used_ms) > HOUR_MS:
            await self._store.call("ZADD", keys.tokens(player_id), "XX", now, token_digest)
        return record

    async def change(self, player_id: str, change: Change) -> bool:
        """False if the player is gone or not as expected. Their connections hear of it soon."""
        written = asdict(change)
        written["jobs"][job_name(ANNOUNCE_JOB, player_id)] = 0
        names = [keys.player(player_id), keys.tokens(player_id), jobs(player_id[0])]
        arguments: list[str | int] = [json.dumps(written), self._clock.now(), MOST_TOKENS]
        return bool(await self._store.run(CHANGE, names, arguments))


def new_reservation() -> str:
    return secrets.token_hex(4)

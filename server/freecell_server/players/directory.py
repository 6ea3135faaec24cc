"""Players in Redis: making guests, authenticating them, looking them up and changing them."""

import json
import secrets
from collections.abc import Collection, Iterable
from dataclasses import asdict, dataclass, field
from pathlib import Path

from freecell_protocol.errors import Conflict, NotFound, Unauthorized
from freecell_server.players import codes
from freecell_server.players.guest_names import guest_names
from freecell_server.players.names import clean_name, fold
from freecell_server.players.player import Player
from freecell_server.players.record import PlayerRecord, player_from
from freecell_server.players.reserved_names import is_reserved
from freecell_server.players.rivals import RIVALS, strength_of
from freecell_server.runtime.clock import Clock
from freecell_server.runtime.jobs.queue import job_name
from freecell_server.store import Script, Store
from freecell_server.store.keys import players as keys
from freecell_server.store.keys.shared import jobs
from freecell_server.store.keys.tags import HOUR_MS, is_id, new_id
from freecell_server.store.subscriptions import Listener
from freecell_words import Phrase

NO_SUCH_PLAYER = Phrase("player.not_found", "There is no such player")
_UNKNOWN_TOKEN = Phrase(
    "token.unknown", "This token is not known. Connect without one to play as a guest"
)

JUST_CHANGED = Phrase("account.just_changed", "The account has just changed. Please try again")
NAME_TAKEN = Phrase("name.taken", "That name is taken")
_NAME_RESERVED = Phrase("name.reserved", "That name is kept for the people who run this site")

CREATE, RESERVE, CHANGE = (
    Script(Path(__file__).with_name(f"{name}.lua")) for name in ("create", "reserve", "change")
)

IDLE_JOB = "idle-guest"
ANNOUNCE_JOB = "announce-player"

_PLAYER_FIELDS = (
    "merged_into",
    "deleted",
    "name",
    "bot",
    "banned",
    "merged",
    "moderator",
    "owner",
    "language",
)

#: For one player. A further token signs out the device that has been away longest.
MOST_TOKENS = 20


@dataclass(frozen=True, slots=True)
class Change:
    """One atomic step. Tokens are given by their digests."""

    #: Fields of `PlayerRecord` that must hold these values, and those to set. Empty is unset.
    expect: dict[str, str] = field(default_factory=dict)
    fields: dict[str, str] = field(default_factory=dict)
    add_token: str | None = None
    end_token: str | None = None
    #: Ends every token, except `keep_token` if there is one.
    end_tokens: bool = False
    keep_token: str | None = None
    #: Jobs to queue, each with when it is due.
    jobs: dict[str, int] = field(default_factory=dict)
    #: Jobs to cancel, each with when it was due. If one has begun, nothing is changed.
    cancel_jobs: dict[str, int] = field(default_factory=dict)


class Players:
    def __init__(self, store: Store, clock: Clock, site_name: str) -> None:
        self._store = store
        self._clock = clock
        self.site_name = site_name

    async def get(self, player_id: str) -> Player | None:
        """The player who now has this id's games, or None if there is none."""
        if strength := strength_of(player_id):
            return RIVALS[strength]
        record = await self.record(player_id)
        while record.merged_into:
            record = await self.record(record.merged_into)
        return record.player if record.is_present else None

    async def require(self, player_id: str) -> Player:
        """A player whom a request names, which a rival cannot be."""
        if not strength_of(player_id) and (player := await self.get(player_id)):
            return player
        raise NotFound(NO_SUCH_PLAYER())

    async def ids_of(self, player_id: str) -> Collection[str]:
        """Every id that a player has had; only the one given if they are gone."""
        player = await self.get(player_id)
        return player.ids if player else (player_id,)

    async def is_present(self, player_id: str) -> bool:
        """False once the player is deleted, or merged into another."""
        player = await self.get(player_id)
        return player is not None and player.id == player_id

    async def get_many(self, player_ids: Iterable[str]) -> dict[str, Player]:
        """In the order given. All are asked for in one write, with no task for each."""
        ids = filter(is_id, dict.fromkeys(player_ids))
        replies = {id_: self._store.call("HMGET", keys.player(id_), *_PLAYER_FIELDS) for id_ in ids}
        found = {}
        for id_, reply in replies.items():
            merged_into, deleted, name, *rest = await reply
            if strength := strength_of(id_):
                found[id_] = RIVALS[strength]
            elif merged_into:
                if account := await self.get(merged_into):
                    found[id_] = account
            elif name and not deleted:
                found[id_] = player_from(id_, name, *rest)
        return found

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
        if name is not None:
            self.check_unreserved(clean_name(name))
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
        raise Conflict(NAME_TAKEN())

    def check_unreserved(self, name: str) -> None:
        if is_reserved(name, self.site_name):
            raise Conflict(_NAME_RESERVED())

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
        record = await self.token_holder(codes.holder_of(token), codes.digest(token))
        if record is None:
            raise Unauthorized(_UNKNOWN_TOKEN())
        return record.player

    async def token_holder(self, player_id: str, token_digest: str) -> PlayerRecord | None:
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
        written = {name: value for name, value in asdict(change).items() if value is not None}
        written["fields"] = {name: value for name, value in change.fields.items() if value}
        written["unset"] = [name for name, value in change.fields.items() if not value]
        written["jobs"][job_name(ANNOUNCE_JOB, player_id)] = 0
        names = [keys.player(player_id), keys.tokens(player_id), jobs(player_id[0])]
        arguments: list[str | int] = [json.dumps(written), self._clock.now(), MOST_TOKENS]
        return bool(await self._store.run(CHANGE, names, arguments))

    async def announce(self, player_id: str) -> None:
        await self._store.publish(keys.CHANGED, player_id)

    async def on_announcement(self, hear: Listener) -> None:
        """`hear` gets the id of each player who changes, or None if some may have been missed."""
        await self._store.subscribe(keys.CHANGED, hear).ready()

    async def token_count(self, player_id: str) -> int:
        return int(await self._store.call("ZCARD", keys.tokens(player_id)))

    async def last_seen_ms(self, player_id: str) -> int | None:
        """When a token of theirs was last used, to within an hour."""
        latest = await self._store.call("ZRANGE", keys.tokens(player_id), -1, -1, "WITHSCORES")
        return int(float(latest[1])) if latest else None

    async def remove_name(self, player_id: str) -> None:
        """A deleted or merged player keeps only that mark, and the ids that own their games."""
        await self._store.call("ZREM", jobs(player_id[0]), job_name(IDLE_JOB, player_id))
        await self._store.call("HDEL", keys.player(player_id), "name", "reservation", "ban_reason")

    async def remove(self, player_id: str) -> None:
        await self._store.call("DEL", keys.player(player_id), keys.tokens(player_id))


def new_reservation() -> str:
    return secrets.token_hex(4)

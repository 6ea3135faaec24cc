"""Who is connected to this process, what they play and watch, and the same for all processes.

Changes are only noted as they happen, and stored together twice a second. A lease has:

- `player:ID`: `0:` for one who is online, or `SINCE_MS:GAME` for one who has a game open;
- `watchers:GAME`: how many players watch it through this process;
- `lively`: a few players for the list of live games.
"""

import asyncio
from collections import Counter
from collections.abc import Iterable
from heapq import nlargest
from itertools import islice
from typing import TypeAlias

from freecell_protocol.friends import MOST_LIVE_GAMES
from freecell_server.arena import Arena
from freecell_server.games.table import Holder
from freecell_server.social.presence.leases import Lease, read_leases
from freecell_server.store import Store
from freecell_server.store.keys import friends as keys
from freecell_server.transport.session import Interest, Session

RENEW_SECONDS = 0.5
#: On an audience's channel.
WATCHERS_CHANGED = b"watchers"

#: The players who are online, each with the id of their game or "".
Whereabouts: TypeAlias = dict[str, str]


class _Visit(Interest):
    __slots__ = ("_player_id", "_register")

    def __init__(self, register: "Register", player_id: str) -> None:
        self._register = register
        self._player_id = player_id

    def close(self) -> None:
        self._register.left(self._player_id)


class Register:
    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        self._lease = Lease(arena)
        self._visits = Counter[str]()
        #: Each player's holds on their own unfinished games, with when they began. Latest last.
        self._playing: dict[str, dict[Holder, int]] = {}
        #: By game: its player, and how many connections each of its watchers has.
        self._watched: dict[str, tuple[str, Counter[str]]] = {}
        self._recounted: set[str] = set()

    def greeted(self, session: Session) -> None:
        player_id = session.player.id
        self._visits[player_id] += 1
        self._note(player_id)
        session.follow("visit", _Visit(self, player_id))

    def left(self, player_id: str) -> None:
        _count(self._visits, player_id, -1)
        self._note(player_id)

    def hold_changed(self, holder: Holder) -> None:
        holds = holder in holder.table.holders
        if holder.plays:
            self._player_changed(holder, holds)
        else:
            self._watcher_changed(holder, holds)

    async def renew(self) -> None:
        recounted, self._recounted = self._recounted, set()
        self._lease.set("lively", " ".join(self._lively()))
        try:
            await self._lease.renew()
            await asyncio.gather(
                *(
                    self._arena.store.publish(keys.audience(id_), WATCHERS_CHANGED)
                    for id_ in recounted
                )
            )
        except Exception:
            self._recounted |= recounted & self._watched.keys()
            raise

    def _player_changed(self, holder: Holder, holds: bool) -> None:
        player_id = holder.session.player.id
        held = self._playing.pop(player_id, {})
        if holds and not holder.table.game.over:
            held[holder] = self._arena.clock.now()
        else:
            held.pop(holder, None)
        if held:
            self._playing[player_id] = held
        self._note(player_id)

    def _watcher_changed(self, holder: Holder, holds: bool) -> None:
        record = holder.table.game.record
        _, watchers = self._watched.setdefault(record.id, (record.player, Counter()))
        _count(watchers, holder.session.player.id, 1 if holds else -1)
        if not watchers:
            del self._watched[record.id]
        self._lease.set(f"watchers:{record.id}", str(len(watchers) or ""))
        self._recounted.add(record.id)

    def _note(self, player_id: str) -> None:
        entry = "0:" if player_id in self._visits else ""
        if held := self._playing.get(player_id):
            holder, since_ms = next(reversed(held.items()))
            entry = f"{since_ms}:{holder.table.game.record.id}"
        self._lease.set(f"player:{player_id}", entry)

    def _lively(self) -> list[str]:
        watched = nlargest(MOST_LIVE_GAMES, self._watched.values(), key=lambda one: len(one[1]))
        latest = islice(reversed(self._playing), MOST_LIVE_GAMES)
        return [*(player_id for player_id, _ in watched), *latest]


def _count(counter: Counter[str], name: str, step: int) -> None:
    counter[name] += step
    if not counter[name]:
        del counter[name]


async def whereabouts_of(store: Store, player_ids: Iterable[str]) -> Whereabouts:
    """Of a player's games, on whichever process, the one that they took up last."""
    found = await read_leases(store, (f"player:{id_}" for id_ in player_ids))
    return {
        field.removeprefix("player:"): max(entries).partition(":")[2]
        for field, entries in found.items()
    }


async def watchers_of(store: Store, game_ids: Iterable[str]) -> Counter[str]:
    found = await read_leases(store, (f"watchers:{id_}" for id_ in game_ids))
    return Counter(
        {field.removeprefix("watchers:"): sum(map(int, counts)) for field, counts in found.items()}
    )


async def lively_players(store: Store) -> set[str]:
    """Those who are watched most, and those who have begun last."""
    return set(" ".join((await read_leases(store, ["lively"])).get("lively", [])).split())

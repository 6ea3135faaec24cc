"""Who is connected to this process, and what they play and watch.

Changes are only noted as they happen, and stored together twice a second.
"""

import asyncio
from collections import Counter
from heapq import nlargest
from itertools import islice

from freecell_protocol.friends import MOST_LIVE_GAMES
from freecell_server.access.privacy import privacy_of
from freecell_server.arena import Arena
from freecell_server.games.table import GameSubscriber
from freecell_server.social.presence.loop import Loop
from freecell_server.social.presence.storage import Lease, announce_watchers_changed
from freecell_server.store.keys.friends import PRIVACY_CHANGED
from freecell_server.transport.session import Interest, Session

RENEW_SECONDS = 0.5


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
        #: Each player's subscribers to their own unfinished games, and since when. Latest last.
        self._playing: dict[str, dict[GameSubscriber, int]] = {}
        #: By game: its player, and how many connections each of its watchers has.
        self._watched: dict[str, tuple[str, Counter[str]]] = {}
        self._recounted: set[str] = set()
        #: Of those who are playing: whether each lets everyone watch, where that has been read.
        self._is_listed: dict[str, bool] = {}
        self._privacy_changes = 0
        self._loop = Loop(arena.tasks, RENEW_SECONDS, self._renew, self._has_work)

    async def start(self) -> None:
        self._arena.store.subscribe(PRIVACY_CHANGED, self._forget_privacy)

    def greeted(self, session: Session) -> None:
        player_id = session.player.id
        self._visits[player_id] += 1
        self._note(player_id)
        session.follow("visit", _Visit(self, player_id))

    def left(self, player_id: str) -> None:
        _count(self._visits, player_id, -1)
        self._note(player_id)

    def subscriber_changed(self, subscriber: GameSubscriber) -> None:
        if subscriber.plays:
            self._player_changed(subscriber)
        else:
            self._watcher_changed(subscriber)

    def _has_work(self) -> bool:
        return bool(self._recounted) or not self._lease.is_blank

    async def _renew(self) -> None:
        await self._read_privacies()
        recounted, self._recounted = self._recounted, set()
        self._lease.set_featured(self._featured())
        try:
            await self._lease.renew()
            store = self._arena.store
            await asyncio.gather(*(announce_watchers_changed(store, id_) for id_ in recounted))
        except Exception:
            self._recounted |= recounted & self._watched.keys()
            raise

    async def _read_privacies(self) -> None:
        ids, changes = [*self._playing.keys() - self._is_listed], self._privacy_changes
        read = await asyncio.gather(*(privacy_of(self._arena, id_) for id_ in ids))
        if changes == self._privacy_changes:  # or else what was read may be out of date already
            for id_, privacy in zip(ids, read, strict=True):
                if id_ in self._playing:
                    self._is_listed[id_] = privacy == "everyone"

    def _forget_privacy(self, player_id: bytes | None) -> None:
        self._privacy_changes += 1
        if player_id is None:
            self._is_listed.clear()
        else:
            self._is_listed.pop(player_id.decode(), None)

    def _player_changed(self, subscriber: GameSubscriber) -> None:
        player_id = subscriber.session.player.id
        playing = self._playing.pop(player_id, {})
        if subscriber.is_subscribed and not subscriber.table.game.over:
            playing[subscriber] = self._arena.clock.now()
        else:
            playing.pop(subscriber, None)
        if playing:
            self._playing[player_id] = playing
        else:
            self._is_listed.pop(player_id, None)
        self._note(player_id)

    def _watcher_changed(self, subscriber: GameSubscriber) -> None:
        record = subscriber.table.game.record
        _, watchers = self._watched.setdefault(record.id, (record.player, Counter()))
        _count(watchers, subscriber.session.player.id, 1 if subscriber.is_subscribed else -1)
        if not watchers:
            del self._watched[record.id]
        self._lease.set_watchers(record.id, len(watchers))
        self._recounted.add(record.id)
        self._loop.wake()

    def _note(self, player_id: str) -> None:
        if playing := self._playing.get(player_id):
            subscriber, since_ms = next(reversed(playing.items()))
            self._lease.set_playing(player_id, subscriber.table.game.record.id, since_ms)
        else:
            self._lease.set_online(player_id, player_id in self._visits)
        self._loop.wake()

    def _featured(self) -> list[str]:
        """The most watched and the latest players, of those who let everyone watch.

        Privacy is checked again when they are shown. Here it only keeps the places for others.
        """
        open_to_all = (one for one in self._watched.values() if self._is_listed.get(one[0], True))
        watched = nlargest(MOST_LIVE_GAMES, open_to_all, key=lambda one: len(one[1]))
        latest = islice(filter(self._is_listed.get, reversed(self._playing)), MOST_LIVE_GAMES)
        return [*(player_id for player_id, _ in watched), *latest]


def _count(counter: Counter[str], name: str, step: int) -> None:
    counter[name] += step
    if not counter[name]:
        del counter[name]

"""Who is connected to this process, and what they play and watch.

Changes are only noted as they happen, and stored together twice a second.
"""

import asyncio
from collections import Counter
from heapq import nlargest
from itertools import islice

from freecell_protocol.friends import MOST_LIVE_GAMES
from freecell_server.arena import Arena
from freecell_server.games.table import GameSubscriber
from freecell_server.social.presence.storage import Lease, announce_watchers_changed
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

    async def renew(self) -> None:
        recounted, self._recounted = self._recounted, set()
        self._lease.set_lively(self._lively())
        try:
            await self._lease.renew()
            store = self._arena.store
            await asyncio.gather(*(announce_watchers_changed(store, id_) for id_ in recounted))
        except Exception:
            self._recounted |= recounted & self._watched.keys()
            raise

    def _player_changed(self, subscriber: GameSubscriber) -> None:
        player_id = subscriber.session.player.id
        playing = self._playing.pop(player_id, {})
        if subscriber.is_subscribed and not subscriber.table.game.over:
            playing[subscriber] = self._arena.clock.now()
        else:
            playing.pop(subscriber, None)
        if playing:
            self._playing[player_id] = playing
        self._note(player_id)

    def _watcher_changed(self, subscriber: GameSubscriber) -> None:
        record = subscriber.table.game.record
        _, watchers = self._watched.setdefault(record.id, (record.player, Counter()))
        _count(watchers, subscriber.session.player.id, 1 if subscriber.is_subscribed else -1)
        if not watchers:
            del self._watched[record.id]
        self._lease.set_watchers(record.id, len(watchers))
        self._recounted.add(record.id)

    def _note(self, player_id: str) -> None:
        if playing := self._playing.get(player_id):
            subscriber, since_ms = next(reversed(playing.items()))
            self._lease.set_playing(player_id, subscriber.table.game.record.id, since_ms)
        else:
            self._lease.set_online(player_id, player_id in self._visits)

    def _lively(self) -> list[str]:
        watched = nlargest(MOST_LIVE_GAMES, self._watched.values(), key=lambda one: len(one[1]))
        latest = islice(reversed(self._playing), MOST_LIVE_GAMES)
        return [*(player_id for player_id, _ in watched), *latest]


def _count(counter: Counter[str], name: str, step: int) -> None:
    counter[name] += step
    if not counter[name]:
        del counter[name]

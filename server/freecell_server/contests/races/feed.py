"""A race's subscribers on this process: it reports who they are, and keeps them up to date."""

import time
from functools import partial
from typing import NamedTuple, cast

from freecell_protocol import Message
from freecell_protocol.errors import ArenaError
from freecell_protocol.races import RaceClosed, RaceInfo, RaceReactions, RaceSnapshot
from freecell_server.access.friendships import blocked_ids
from freecell_server.arena import Arena
from freecell_server.contests.races import rules, storage
from freecell_server.contests.races.describing import describe_race
from freecell_server.contests.races.race import Attendance, Race
from freecell_server.contests.races.storage import CHANGED, DEALT, StoredRace
from freecell_server.games.table import GameSubscriber
from freecell_server.play.reactions import RecentReactions
from freecell_server.play.subscribing import subscribe_as_player
from freecell_server.players.player import Player
from freecell_server.store.keys.tags import new_id
from freecell_server.transport.feeds import Feed, Subscriber
from freecell_server.transport.session import Session

#: Between two updates. A large race's are larger, and so come less often.
PAUSE_SECONDS = 0.25
_PAUSE_SECONDS_PER_RACER = 0.005
#: A rename comes with no message on the race's channel.
_NAMES_SECONDS = 10


def interest_key(race_id: str) -> str:
    return "race:" + race_id


class _Reading(NamedTuple):
    stored: StoredRace
    info: RaceInfo


class RaceSubscriber(Subscriber[None]):
    """A racer's connection, or a watcher's."""

    def __init__(self, feed: "RaceFeed", session: Session, blocked: frozenset[str]) -> None:
        super().__init__(feed, session, interest_key(feed.race_id), None)
        self.blocked = blocked
        #: None for a watcher.
        self.racer_id: str | None = None
        self.ready = True
        #: The status of its own game when that was last looked at.
        self.own_status: str | None = None


class RaceFeed(Feed[RaceSubscriber, _Reading]):
    #: Each read renews the lease on this process's attendance.
    poll_seconds = 1

    def __init__(self, arena: Arena, race_id: str) -> None:
        super().__init__(arena.feeds, storage.channel(race_id))
        self.race_id = race_id
        self._arena = arena
        self._reporter_id = new_id()
        self._latest: _Reading | None = None
        self._players: dict[str, Player] = {}
        self._names_due = 0.0
        self._reactions = RecentReactions()

    def hear(self, news: bytes | None) -> None:
        if news and news not in (CHANGED, DEALT):
            self._reactions.add(news)
        self.changed(urgent=news == DEALT)

    async def read(self) -> _Reading:
        self._report_attendance()
        stored, latest = await storage.get_race(self._arena, self.race_id), self._latest
        if time.monotonic() >= self._names_due:
            self._players, self._names_due = {}, time.monotonic() + _NAMES_SECONDS
        elif latest and stored == latest.stored:
            return latest
        elif latest and stored.race.phase != latest.stored.race.phase:
            self._players = {}
        racers = stored.race.racers
        unknown = {racer.player for racer in racers}.difference(self._players)
        self._players |= await self._arena.players.get_many(unknown)
        self.pause_seconds = max(PAUSE_SECONDS, len(racers) * _PAUSE_SECONDS_PER_RACER)
        self._latest = _Reading(stored, describe_race(stored, self._players))
        return self._latest

    async def show(self, reading: _Reading, subscriber: RaceSubscriber) -> RaceSnapshot:
        return RaceSnapshot(race=reading.info)

    async def first_snapshot(self, subscriber: RaceSubscriber) -> Message:
        reading = await self.read_in_turn()
        snapshot = await self.show(reading, subscriber)
        self._note_own_games(reading.stored, [subscriber])
        return snapshot

    async def update(self, reading: _Reading, subscribers: list[RaceSubscriber]) -> None:
        await super().update(reading, subscribers)
        self._note_own_games(reading.stored, subscribers)
        if self._reactions:
            blocked = {one: one.blocked for one in self.subscribers}
            for reactions, alike in await self._reactions.share_out(self._arena, blocked):
                self.send(RaceReactions(race=self.race_id, reactions=reactions), alike)

    def dismiss(self, subscriber: RaceSubscriber, refusal: ArenaError) -> None:
        subscriber.session.send(RaceClosed(race=self.race_id))
        subscriber.drop()

    def unsubscribe(self, subscriber: RaceSubscriber) -> None:
        super().unsubscribe(subscriber)
        self._report_attendance()

    def _report_attendance(self) -> None:
        racers = [(one.racer_id, one.ready) for one in self.subscribers if one.racer_id]
        attendance = Attendance(
            connected=frozenset(racer_id for racer_id, _ in racers),
            ready=frozenset(racer_id for racer_id, ready in racers if ready),
            watchers=len(self.subscribers) - len(racers),
        )
        here = attendance if self.subscribers else None
        storage.report_attendance(self._arena, self.race_id, self._reporter_id, here)

    def _note_own_games(self, stored: StoredRace, subscribers: list[RaceSubscriber]) -> None:
        """Racers get their cards when their game begins, and may see the others' when it ends."""
        if not stored.race.is_dealt:
            return
        games = {racer.player: racer.game for racer in stored.race.racers}
        for subscriber in subscribers:
            if subscriber.racer_id and (game_id := games.get(subscriber.racer_id)):
                status = stored.progress[subscriber.racer_id].status
                if status != subscriber.own_status and subscriber.is_subscribed:
                    subscriber.own_status = status
                    if status == "playing":
                        self._arena.tasks.spawn(self._send_cards(subscriber, game_id))
                    else:
                        self._open_other_boards(subscriber.session)

    async def _send_cards(self, subscriber: RaceSubscriber, game_id: str) -> None:
        session = subscriber.session
        try:
            session.send((await subscribe_as_player(self._arena, session, game_id)).snapshot())
        except Exception:
            subscriber.own_status = None  # the next update tries again
            raise

    def _open_other_boards(self, session: Session) -> None:
        for other in session.interests.values():
            if isinstance(other, GameSubscriber) and other.table.game.record.race == self.race_id:
                self._arena.tasks.spawn(other.reconsider())


async def subscribe_to_race(
    arena: Arena,
    session: Session,
    race: Race,
    *,
    ready: bool | None = None,
    returning: bool = False,
) -> RaceSnapshot:
    """Returns the first snapshot, which must be sent at once. A racer's cards follow it.

    A connection that has subscribed before stays as ready as it was, unless `ready` says, and
    gets its cards a second time only if it is `returning`.
    """
    _let_finished_races_go(session)
    take_over = partial(rules.take_over, player=session.player)
    if take_over(race) != race:
        race = await storage.change_race(arena, race.id, take_over)
    blocked = frozenset(await blocked_ids(arena, session.player.id))
    feed = arena.feeds.open(RaceFeed, arena, race.id)
    subscriber = RaceSubscriber(feed, session, blocked)
    if racer := race.racer(session.player.ids):
        subscriber.racer_id = racer.player
    if isinstance(earlier := session.interests.get(subscriber.key), RaceSubscriber):
        subscriber.ready = earlier.ready
        subscriber.own_status = None if returning else earlier.own_status
    if ready is not None:
        subscriber.ready = ready
    return cast(RaceSnapshot, await feed.subscribe(subscriber))


def _let_finished_races_go(session: Session) -> None:
    for one in list(session.interests.values()):
        if (
            isinstance(one, RaceSubscriber)
            and isinstance(one.sent, RaceSnapshot)
            and one.sent.race.state == "finished"
        ):
            one.drop()

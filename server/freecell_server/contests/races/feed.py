"""A race's subscribers on this process: it reports who they are, and keeps them up to date."""

import asyncio
import time
from typing import NamedTuple

from freecell_protocol import Message
from freecell_protocol.errors import ArenaError, Forbidden
from freecell_protocol.races import RaceClosed, RaceInfo, RaceReactions, RaceSnapshot
from freecell_server.access.friendships import blocked_ids
from freecell_server.arena import Arena
from freecell_server.contests.races import storage
from freecell_server.contests.races.describing import (
    RematchState,
    describe_race,
    hiding,
    named_in,
    rematch_state,
)
from freecell_server.contests.races.race import Attendance
from freecell_server.contests.races.storage import BLOCKS_CHANGED, CHANGED, DEALT, StoredRace
from freecell_server.games.table import GameSubscriber
from freecell_server.play.reactions import RecentReactions
from freecell_server.play.subscribing import subscribe_as_player
from freecell_server.players.player import Player
from freecell_server.store.keys.tags import new_id
from freecell_server.transport.feeds import Feed, Subscriber
from freecell_server.transport.session import Session
from freecell_words import Phrase

_SHUT_OUT = Phrase("race.cannot_watch", "You cannot watch this race")
_ALL_LEFT = Phrase("race.all_left", "Everyone has left this race")

#: Between two updates. A large race's are larger, and so come less often.
PAUSE_SECONDS = 0.25
_PAUSE_SECONDS_PER_RACER = 0.005
#: A rename on another process comes with no message on the race's channel.
_PLAYERS_SECONDS = 10


def interest_key(race_id: str) -> str:
    return "race:" + race_id


class _Reading(NamedTuple):
    stored: StoredRace
    rematch: RematchState
    info: RaceInfo
    #: Whom each racer has blocked, by the racer's present id. Most racers are not in it.
    blocks: dict[str, frozenset[str]]


class _View(NamedTuple):
    #: The racers who have blocked the viewer.
    blockers: frozenset[str] = frozenset()
    is_shut_out: bool = False


class RaceSubscriber(Subscriber[_View]):
    """A racer's connection, or a watcher's."""

    def __init__(self, feed: "RaceFeed", session: Session) -> None:
        super().__init__(feed, session, interest_key(feed.race_id), _View())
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
        self._blocks: dict[str, frozenset[str]] = {}
        self._players_due = 0.0
        self._reactions = RecentReactions()

    def hear(self, news: bytes | None) -> None:
        if news is None or news == BLOCKS_CHANGED:
            self._players_due = 0.0
        elif news not in (CHANGED, DEALT):
            self._reactions.add(news)
        self.changed(urgent=news == DEALT)

    async def read(self) -> _Reading:
        self._report_attendance()
        stored, latest = await storage.get_race(self._arena, self.race_id), self._latest
        race, rematch = stored.race, await rematch_state(self._arena, stored.race)
        is_due = time.monotonic() >= self._players_due or self._has_renamed_racer()
        if latest and not is_due and (stored, rematch) == (latest.stored, latest.rematch):
            return latest
        if is_due or (latest and race.phase != latest.stored.race.phase):
            self._players, self._blocks, self._latest = {}, {}, None
            self._players_due = time.monotonic() + _PLAYERS_SECONDS
        await self._read_players(named_in(race).difference(self._players))
        self.pause_seconds = max(PAUSE_SECONDS, len(race.racers) * _PAUSE_SECONDS_PER_RACER)
        info = describe_race(stored, self._players, rematch)
        blocks = {one.player: ids for one in info.racers if (ids := self._blocks.get(one.player))}
        self._latest = _Reading(stored, rematch, info, blocks)
        return self._latest

    async def show(self, reading: _Reading, subscriber: RaceSubscriber) -> RaceSnapshot:
        blockers, is_shut_out = subscriber.view
        if is_shut_out:
            raise Forbidden(_SHUT_OUT())
        return RaceSnapshot(race=hiding(reading.info, blockers) if blockers else reading.info)

    async def first_snapshot(self, subscriber: RaceSubscriber) -> Message:
        reading = await self.read_in_turn()
        _decide_views(reading, [subscriber])
        snapshot = await self.show(reading, subscriber)
        self._note_own_games(reading.stored, [subscriber])
        return snapshot

    async def update(self, reading: _Reading, subscribers: list[RaceSubscriber]) -> None:
        _decide_views(reading, subscribers)
        await super().update(reading, subscribers)
        self._note_own_games(reading.stored, subscribers)
        if self._reactions:
            for reactions, alike in await self._reactions.share_out(self._arena, self.subscribers):
                self.send(RaceReactions(race=self.race_id, reactions=reactions), alike)

    def dismiss(self, subscriber: RaceSubscriber, refusal: ArenaError) -> None:
        why = refusal.text if isinstance(refusal, Forbidden) else _ALL_LEFT()
        subscriber.session.send(RaceClosed(race=self.race_id, message=str(why), message_text=why))
        subscriber.drop()

    def unsubscribe(self, subscriber: RaceSubscriber) -> None:
        super().unsubscribe(subscriber)
        self._report_attendance()
        race = self._latest.stored.race if self._latest else None
        if subscriber.racer_id and race and race.can_end_by_absence and race.phase == "running":
            # Who left first decides a rated race, so an absence is noted at once.
            self._arena.tasks.spawn(self._arena.jobs.schedule(storage.RACE_JOB, race.id))

    async def _read_players(self, player_ids: set[str]) -> None:
        players = await self._arena.players.get_many(player_ids)
        ids = [player.id for player in players.values()]
        blocked = await asyncio.gather(*(blocked_ids(self._arena, id_) for id_ in ids))
        self._blocks |= zip(ids, map(frozenset, blocked), strict=True)
        self._players |= players

    def _has_renamed_racer(self) -> bool:
        known = ((self._players.get(one.racer_id or ""), one.session) for one in self.subscribers)
        return any(player and player.name != session.player.name for player, session in known)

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


def _decide_views(reading: _Reading, subscribers: list[RaceSubscriber]) -> None:
    """Until the finish, a racer's block shuts a watcher out and hides progress from a racer."""
    race = reading.stored.race
    blocks = {} if race.phase == "finished" else reading.blocks
    blocked = frozenset[str]().union(*blocks.values())
    recorded = {racer.player for racer in reading.info.racers if racer.recorded}
    for subscriber in subscribers:
        ids = subscriber.session.player.ids
        if blocked.isdisjoint(ids):
            subscriber.view = _View()
        else:
            blockers = frozenset(racer for racer in blocks if not blocks[racer].isdisjoint(ids))
            is_shut_out = race.racer(ids) is None and not blockers <= recorded
            subscriber.view = _View(blockers, is_shut_out)

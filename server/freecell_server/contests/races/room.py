"""A race's followers on this process. It reports who they are, and sends them merged updates."""

import asyncio
import time
from collections import deque

from freecell_protocol.errors import NotFound
from freecell_protocol.races import RaceClosed, RaceInfo, RaceReactions, RaceSnapshot, Reaction
from freecell_server.arena import Arena
from freecell_server.contests.races.describing import describe_race
from freecell_server.contests.races.follower import Follower, interest_key
from freecell_server.contests.races.race import Attendance
from freecell_server.contests.races.storage import (
    CHANGED,
    DEALT,
    StoredRace,
    get_race,
    report_attendance,
)
from freecell_server.contests.races.waiting import wait_at_most
from freecell_server.play.reactions import MOST_REACTIONS
from freecell_server.players.player import Player
from freecell_server.runtime.tasks import report
from freecell_server.store.keys import races as keys
from freecell_server.store.keys.tags import new_id

#: Between two updates. A large race's are larger, and so come less often.
PAUSE_SECONDS = 0.25
_PAUSE_SECONDS_PER_RACER = 0.005
#: Renews the lease on attendance, and catches up on news that was lost.
_RENEW_SECONDS = 1
_NAMES_SECONDS = 10


class Room:
    def __init__(self, arena: Arena, race_id: str) -> None:
        self._arena = arena
        self._race_id = race_id
        self._id = new_id()
        self.followers: dict[Follower, None] = {}
        self._latest: tuple[StoredRace, RaceInfo] | None = None
        self._players: dict[str, Player] = {}
        self._names_due = 0.0
        self._reading = asyncio.Lock()
        self._changed = asyncio.Event()
        self._dealt = asyncio.Event()
        self._reactions: deque[bytes] = deque(maxlen=MOST_REACTIONS)
        self._subscription = arena.store.subscribe(keys.channel(race_id), self._notice)
        self._task = arena.tasks.spawn(self._run())

    async def welcome(self, follower: Follower) -> RaceInfo:
        """The reply for a new follower. If it has cards to get, they follow that reply."""
        await self._subscription.ready()
        stored, follower.told = await self._read()
        self._note_own_games(stored, [follower])
        return follower.told

    def report_attendance(self) -> None:
        racers = [follower for follower in self.followers if follower.racer_id]
        attendance = Attendance(
            connected=frozenset(one.racer_id or "" for one in racers),
            ready=frozenset(one.racer_id or "" for one in racers if one.ready),
            watchers=len(self.followers) - len(racers),
        )
        here = attendance if self.followers else None
        report_attendance(self._arena, self._race_id, self._id, here)

    def close(self) -> None:
        self._task.cancel()
        self._subscription.close()

    def _notice(self, news: bytes | None) -> None:
        self._changed.set()
        if news == DEALT:
            self._dealt.set()
        elif news and news != CHANGED:
            self._reactions.append(news)

    async def _run(self) -> None:
        while True:
            await wait_at_most(_RENEW_SECONDS, self._changed)
            self._changed.clear()
            self._dealt.clear()
            racers = 0
            try:
                stored, info = await self._read()
                self._tell(stored, info)
                racers = len(info.racers)
            except NotFound:
                self._dismiss()
            except Exception as error:
                report(error)
            await wait_at_most(max(PAUSE_SECONDS, racers * _PAUSE_SECONDS_PER_RACER), self._dealt)

    async def _read(self) -> tuple[StoredRace, RaceInfo]:
        """The description is the same object for as long as nothing in it changes."""
        async with self._reading:
            self.report_attendance()
            stored = await get_race(self._arena, self._race_id)
            if time.monotonic() >= self._names_due:
                self._players, self._names_due = {}, time.monotonic() + _NAMES_SECONDS
            elif self._latest and stored == self._latest[0]:
                return self._latest
            elif self._latest and stored.race.phase != self._latest[0].race.phase:
                self._players = {}
            unknown = {racer.player for racer in stored.race.racers}.difference(self._players)
            self._players |= await self._arena.players.get_many(unknown)
            info = describe_race(stored, self._players)
            if self._latest and info == self._latest[1]:
                info = self._latest[1]
            self._latest = (stored, info)
            return self._latest

    def _tell(self, stored: StoredRace, info: RaceInfo) -> None:
        """A congested connection is passed over, and catches up in a later turn."""
        listening = [follower for follower in self.followers if follower.takes_events]
        behind = [follower for follower in listening if follower.told is not info]
        for follower in behind:
            follower.told = info
        self._arena.broadcaster.send(RaceSnapshot(race=info), behind)
        self._note_own_games(stored, listening)
        if self._reactions:
            reactions = list(map(Reaction.model_validate_json, self._reactions))
            self._reactions.clear()
            event = RaceReactions(race=self._race_id, reactions=reactions)
            self._arena.broadcaster.send(event, listening)

    def _note_own_games(self, stored: StoredRace, followers: list[Follower]) -> None:
        if stored.race.is_dealt:
            games = {racer.player: racer.game for racer in stored.race.racers}
            for follower in followers:
                if follower.racer_id and (game_id := games.get(follower.racer_id)):
                    follower.note_own_game(game_id, stored.progress[follower.racer_id].status)

    def _dismiss(self) -> None:
        for follower in list(self.followers):
            follower.session.send(RaceClosed(race=self._race_id))
            follower.session.drop(interest_key(self._race_id))

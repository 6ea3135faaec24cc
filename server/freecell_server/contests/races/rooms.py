"""The rooms of this process. One stays as long as a connection follows its race."""

from functools import partial

from freecell_protocol.races import RaceInfo
from freecell_server.arena import Arena
from freecell_server.contests.races import rules
from freecell_server.contests.races.follower import Follower, interest_key
from freecell_server.contests.races.race import Race
from freecell_server.contests.races.room import Room
from freecell_server.contests.races.storage import change_race
from freecell_server.transport.session import Session


class Rooms:
    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        self._rooms: dict[str, Room] = {}

    async def follow(
        self, session: Session, race: Race, *, ready: bool | None = None, returning: bool = False
    ) -> RaceInfo:
        """Follow a race from the description on that this returns, which must be sent at once.

        A connection that already follows it stays as ready as it was, unless `ready` says, and
        gets its cards a second time only if it is `returning`.
        """
        _let_finished_races_go(session)
        take_over = partial(rules.take_over, player=session.player)
        if take_over(race) != race:
            race = await change_race(self._arena, race.id, take_over)
        racer = race.racer(session.player.ids)
        release = partial(self._release, race.id)
        follower = Follower(self._arena, session, racer.player if racer else None, release)
        if isinstance(earlier := session.interests.get(interest_key(race.id)), Follower):
            follower.ready = earlier.ready
            follower.own_status = None if returning else earlier.own_status
        if ready is not None:
            follower.ready = ready
        if race.id not in self._rooms:
            self._rooms[race.id] = Room(self._arena, race.id)
        room = self._rooms[race.id]
        room.followers[follower] = None
        session.follow(interest_key(race.id), follower)
        try:
            return await room.welcome(follower)
        finally:
            follower.awaits_reply = False

    def _release(self, race_id: str, follower: Follower) -> None:
        room = self._rooms[race_id]
        del room.followers[follower]
        room.report_attendance()
        if not room.followers:
            self._rooms.pop(race_id).close()


def _let_finished_races_go(session: Session) -> None:
    for key, followed in list(session.interests.items()):
        if isinstance(followed, Follower) and followed.told and followed.told.state == "finished":
            session.drop(key)

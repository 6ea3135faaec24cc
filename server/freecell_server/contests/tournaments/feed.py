"""A tournament's subscribers on this process: who they are, their updates and their cards."""

import asyncio
import time
from itertools import count
from typing import NamedTuple

from freecell_protocol import Message
from freecell_protocol.errors import ArenaError
from freecell_protocol.tournaments import TournamentClosed, TournamentSnapshot
from freecell_server.arena import Arena
from freecell_server.contests.races.race import Attendance
from freecell_server.contests.races.storage import attendance_of, report_attendance
from freecell_server.contests.races.subscribing import call_players
from freecell_server.contests.tournaments import storage
from freecell_server.contests.tournaments.describing import LEADERS, MOST_LISTED, Viewer, describe
from freecell_server.contests.tournaments.permissions import Roles, roles_in
from freecell_server.contests.tournaments.reading import Reading, Readings
from freecell_server.contests.tournaments.storage import StoredTournament
from freecell_server.contests.tournaments.tournament import Tournament
from freecell_server.play.subscribing import subscribe_as_player
from freecell_server.store.keys.tags import new_id
from freecell_server.transport.feeds import Feed, Subscriber
from freecell_server.transport.session import Session

#: A larger snapshot comes less often, which bounds what a viewer receives a second. So does one
#: that takes longer to work out.
_SECONDS_PER_CELL = 0.002
_SECONDS_PER_ENTRANT = 0.003
#: What a row costs to send besides its results, in results.
_ROW_CELLS = 2
#: An update can make a thousand views, and moves must not wait for them all.
_VIEWS_AT_ONCE = 25


def interest_key(tournament_id: str) -> str:
    return "tournament:" + tournament_id


async def connected_to(arena: Arena, tournament: Tournament) -> frozenset[str]:
    """The entrants who follow a live tournament, on any process."""
    if tournament.format != "live" or tournament.is_over:
        return frozenset()
    return (await attendance_of(arena, tournament.id)).connected


def seconds_between_updates(tournament: Tournament) -> float:
    total = len(tournament.entrants)
    cells = (total if total <= MOST_LISTED else LEADERS + 1) * (tournament.deals + _ROW_CELLS)
    return max(cells * _SECONDS_PER_CELL, total * _SECONDS_PER_ENTRANT)


class _State(NamedTuple):
    stored: StoredTournament
    connected: frozenset[str]
    roles: Roles


class TournamentSubscriber(Subscriber[Viewer]):
    def __init__(self, feed: "TournamentFeed", session: Session) -> None:
        super().__init__(feed, session, interest_key(feed.tournament_id), Viewer())
        #: The latest round whose cards it has been sent.
        self.round = 0
        #: False for a display such as the big screen, which makes no entrant connected.
        self.plays = True


class TournamentFeed(Feed[TournamentSubscriber, _State]):
    #: Each read renews the lease on this process's attendance, so the longer pause that a large
    #: tournament needs is kept by `update`.
    poll_seconds = 1

    def __init__(self, arena: Arena, tournament_id: str) -> None:
        super().__init__(arena.feeds, storage.channel(tournament_id))
        self.tournament_id = tournament_id
        self._arena = arena
        self._reporter_id = new_id()
        self._latest: Tournament | None = None
        self._attended: set[str] = set()
        self._here = frozenset[str]()
        self._sent: tuple[_State, Reading] | None = None
        self._update_due = 0.0
        self._views_made = count(1)

    def hear(self, news: bytes | None) -> None:
        self.changed(urgent=news == storage.NEW_PHASE)

    async def read(self) -> _State:
        stored = await storage.get_tournament(self._arena, self.tournament_id)
        self._latest = tournament = stored.tournament
        self._report_attendance()
        connected = await connected_to(self._arena, tournament)
        return _State(stored, connected, await roles_in(self._arena, tournament))

    async def show(self, reading: _State, subscriber: TournamentSubscriber) -> TournamentSnapshot:
        if next(self._views_made) % _VIEWS_AT_ONCE == 0:
            await asyncio.sleep(0)
        standings = self._sent[1] if self._sent else await self._standings(reading)
        return _snapshot(reading, standings, subscriber.view)

    async def first_snapshot(self, subscriber: TournamentSubscriber) -> Message:
        state = await self.read_in_turn()
        standings = await self._standings(state)
        subscriber.view = _view(state, standings, subscriber)
        self._deal(state.stored.tournament, [subscriber])
        return _snapshot(state, standings, subscriber.view)

    async def update(self, reading: _State, subscribers: list[TournamentSubscriber]) -> None:
        tournament, sent = reading.stored.tournament, self._sent
        is_urgent = not sent or storage.urgent_state(tournament) != storage.urgent_state(
            sent[0].stored[0]
        )
        if is_urgent or time.monotonic() >= self._update_due:
            standings = await self._standings(reading)
            self._sent = reading, standings
            if sent and sent[0] == reading and sent[1] is standings:
                outdated = [one for one in subscribers if one.sent is None]
            else:
                outdated = subscribers
                self._update_due = time.monotonic() + seconds_between_updates(tournament)
            for subscriber in outdated:
                subscriber.view = _view(reading, standings, subscriber)
            await super().update(reading, outdated)
        self._deal(tournament, subscribers)

    def dismiss(self, subscriber: TournamentSubscriber, refusal: ArenaError) -> None:
        closed = TournamentClosed(
            tournament=self.tournament_id, message=refusal.message, message_text=refusal.text
        )
        subscriber.session.send(closed)
        subscriber.drop()

    def unsubscribe(self, subscriber: TournamentSubscriber) -> None:
        super().unsubscribe(subscriber)
        self._report_attendance()

    async def _standings(self, state: _State) -> Reading:
        return await self._arena.part(Readings).of(state.stored)

    def _report_attendance(self) -> None:
        """Report who is connected here, to the tournament and to its present round's race."""
        tournament, attended, here = self._latest, set(), frozenset[str]()
        if tournament and tournament.format == "live" and not tournament.is_over:
            ids = {id_ for one in self.subscribers if one.plays for id_ in one.session.player.ids}
            here = frozenset(one.player for one in tournament.clients if one.player in ids)
            attended = {tournament.id} if here else set()
            if here and tournament.phase == "playing":
                attended.add(tournament.race_id(len(tournament.rounds)))
        came_or_went, self._here = here ^ self._here, here
        attendance = Attendance(connected=here, ready=here)
        for subject in attended | self._attended:
            report = attendance if subject in attended else None
            report_attendance(self._arena, subject, self._reporter_id, report)
        self._attended = attended
        call_players(self._arena, came_or_went)

    def _deal(self, tournament: Tournament, subscribers: list[TournamentSubscriber]) -> None:
        if tournament.phase != "playing":
            return
        number, dealt = len(tournament.rounds), {one.player for one in tournament.dealt}
        for subscriber in subscribers:
            if subscriber.plays and subscriber.round != number and subscriber.is_subscribed:
                subscriber.round = number
                for player_id in sorted(dealt.intersection(subscriber.session.player.ids))[:1]:
                    game_id = tournament.game_id(player_id, number)
                    self._arena.tasks.spawn(self._send_cards(subscriber, game_id))

    async def _send_cards(self, subscriber: TournamentSubscriber, game_id: str) -> None:
        try:
            playing = await subscribe_as_player(self._arena, subscriber.session, game_id)
        except Exception:
            subscriber.round = 0  # the next update tries again
            raise
        if not playing.table.game.over:
            subscriber.session.send(playing.snapshot())


def _view(state: _State, standings: Reading, subscriber: TournamentSubscriber) -> Viewer:
    player = subscriber.session.player
    is_unlisted = len(standings.rows) > MOST_LISTED and standings.index.get(player.id, 0) >= LEADERS
    is_removed = player.id in standings.stored.tournament.removed
    return Viewer(
        own=player.id if is_unlisted or is_removed else None,
        may_host=not state.roles.hosts.isdisjoint(player.ids),
        in_club=not state.roles.members.isdisjoint(player.ids),
    )


def _snapshot(state: _State, standings: Reading, view: Viewer) -> TournamentSnapshot:
    return TournamentSnapshot(tournament=describe(standings, state.connected, view))

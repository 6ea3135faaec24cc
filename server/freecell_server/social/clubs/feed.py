"""A club's page, kept up to date: its day, its week, and who is playing."""

import asyncio
from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from freecell_protocol import Message
from freecell_protocol.clubs import ClubClosed, ClubView, Role, UnwatchClub, WatchClub
from freecell_protocol.errors import ArenaError, Limit, NotFound
from freecell_protocol.session import Ok
from freecell_server.access.clubs import NO_SUCH_CLUB, club_channel
from freecell_server.access.friendships import blocked_ids
from freecell_server.access.privacy import privacy_of
from freecell_server.arena import Arena
from freecell_server.deals.daily import daily_contest, daily_secret
from freecell_server.players.player import Player
from freecell_server.social.clubs.closing import latest_closed_week
from freecell_server.social.clubs.describing import describe
from freecell_server.social.clubs.racing import Lobbies, lobby_for, waiting_lobbies
from freecell_server.social.clubs.standings import week_of
from freecell_server.social.clubs.week import Week
from freecell_server.social.presence.feed import PresenceFeed
from freecell_server.social.presence.storage import Whereabouts
from freecell_server.store.keys.games import attempt
from freecell_server.store.keys.tags import is_id
from freecell_server.transport.feeds import Subscriber
from freecell_server.transport.session import Session
from freecell_words import Phrase

MANY_WATCHED = Phrase("club.many_watched", "One connection can watch at most {limit} clubs")

MOST_WATCHED = 4
#: A lobby's start or end comes with no message on the club's channel.
RACE_POLL_SECONDS = 2


class _View(NamedTuple):
    role: Role | None = None
    #: The members at play who have blocked the viewer.
    blockers: frozenset[str] = frozenset()
    race: str | None = None
    #: What decides whether one who is no member may read the club.
    is_removed: bool = False
    moderates: bool = False


class _Playing(NamedTuple):
    game: str
    blocked: frozenset[str]


class _Reading(NamedTuple):
    week: Week
    day: str
    #: By player id, those whom clubmates may watch.
    playing: dict[str, _Playing]
    begun: list[str]
    lobbies: Lobbies

    def view_of(self, viewer: Player) -> _View:
        blockers = (
            id_ for id_, one in self.playing.items() if not one.blocked.isdisjoint(viewer.ids)
        )
        club = self.week.club
        if role := club.role_of(viewer):
            return _View(role, frozenset(blockers), lobby_for(self.lobbies, viewer))
        return _View(is_removed=club.details.has_removed(viewer), moderates=viewer.moderator)


_ClubSubscriber: TypeAlias = Subscriber[_View]


class ClubFeed(PresenceFeed[_ClubSubscriber, _Reading]):
    pause_seconds = 1.0

    _week: Week
    _day = ""

    def __init__(self, arena: Arena, club_id: str) -> None:
        super().__init__(arena, club_channel(club_id))
        self._club_id = club_id
        #: By the id of each game that a member has open, with None for one that is not shown.
        self._games: dict[str, _Playing | None] = {}
        #: The members who have begun the day's daily, whether or not they have it open.
        self._begun: set[str] = set()

    async def load(self) -> None:
        day = self.arena.today()
        week = await week_of(self.arena, self._club_id, day)
        if day != self._day:
            self._begun = set()
        if day != self._day or week is not self._week:
            self._week, self._day, self._games = week, day, {}
            self.player_ids = {player.id for player in week.players.values()}
        await self._look_for_attempts(
            one.player for one in week.day(day).entries if one.points is None
        )

    def compare(self, everyone: Whereabouts) -> None:
        super().compare(everyone)
        if self.arena.today() != self._day:
            self.hear(None)

    async def describe(self, whereabouts: Whereabouts) -> _Reading:
        entries = self._week.day(self._day).entries
        yet_to_finish = [one.player for one in entries if one.points is None]
        games = {game: id_ for id_ in yet_to_finish if (game := whereabouts.get(id_))}
        if games.keys() != self._games.keys():
            found = await asyncio.gather(*(self._playing(*pair) for pair in games.items()))
            self._games = dict(zip(games, found, strict=True))
            await self._look_for_attempts(games.values())
        playing = {games[game]: one for game, one in self._games.items() if one}
        begun = [id_ for id_ in yet_to_finish if id_ in self._begun]
        lobbies = await waiting_lobbies(self.arena, self._week.club)
        self.poll_seconds = RACE_POLL_SECONDS if lobbies else None
        return _Reading(self._week, self._day, playing, begun, lobbies)

    async def update(self, reading: _Reading, subscribers: list[_ClubSubscriber]) -> None:
        for subscriber in subscribers:
            subscriber.view = reading.view_of(subscriber.session.player)
        await super().update(reading, subscribers)

    async def show(self, reading: _Reading, subscriber: _ClubSubscriber) -> ClubView:
        week, view = reading.week, reading.view_of(subscriber.session.player)
        week.club.require_reader(subscriber.session.player)
        playing = reading.playing if view.role else {}
        return ClubView(
            club=await describe(self.arena, week.club, week.players, view.role),
            today=week.day(reading.day),
            table=week.table("time"),
            handicap_table=week.table("handicap"),
            closed_week=latest_closed_week(self.arena),
            history=week.club.history,
            playing={id_: one.game for id_, one in playing.items() if id_ not in view.blockers},
            begun=reading.begun if view.role else [],
            race=view.race,
        )

    def dismiss(self, subscriber: _ClubSubscriber, refusal: ArenaError) -> None:
        subscriber.session.send(
            ClubClosed(
                club=self._club_id, code=refusal.code, message=refusal.message, text=refusal.text
            )
        )
        subscriber.drop()

    async def _look_for_attempts(self, player_ids: Iterable[str]) -> None:
        daily = daily_secret(self.arena, self._week.club.details.variant, self._day)
        call = self.arena.store.call
        replies = {id_: call("GET", attempt(id_, daily.id)) for id_ in {*player_ids} - self._begun}
        for id_, reply in replies.items():
            if is_id(await reply or ""):  # and not spoiled by a look at the cards
                self._begun.add(id_)

    async def _playing(self, game_id: str, player_id: str) -> _Playing | None:
        if game_id in self._games:
            return self._games[game_id]
        game = await self.arena.games.find(game_id)
        daily = daily_contest(self._week.club.details.variant, self._day)
        if game is None or not daily.items() <= game.record.terms.contests.items():
            return None
        if await privacy_of(self.arena, player_id) == "nobody":
            return None
        return _Playing(game_id, frozenset(await blocked_ids(self.arena, player_id)))


async def watch(arena: Arena, session: Session, request: WatchClub) -> Message:
    key = _interest_key(request.club)
    watched = {name for name in session.interests if name.startswith(_interest_key(""))}
    if len(watched | {key}) > MOST_WATCHED:
        raise Limit(MANY_WATCHED(limit=MOST_WATCHED))
    if not is_id(request.club):
        raise NotFound(NO_SUCH_CLUB())
    feed = arena.feeds.open(ClubFeed, arena, request.club)
    return await feed.subscribe(Subscriber(feed, session, key, _View()))


async def unwatch(session: Session, request: UnwatchClub) -> Ok:
    session.drop(_interest_key(request.club))
    return Ok()


def _interest_key(club_id: str) -> str:
    return f"club:{club_id}"

"""A player's own clubs, with their place in each, kept up to date."""

import asyncio

from freecell_protocol import Message
from freecell_protocol.clubs import GetOwnClubs, OwnClub, OwnClubs, UnwatchOwnClubs, WatchOwnClubs
from freecell_protocol.errors import NotFound
from freecell_protocol.session import Ok
from freecell_server.access.clubs import club_channel, listed_club_ids
from freecell_server.arena import Arena
from freecell_server.players.player import Player
from freecell_server.runtime.calendar import add_days
from freecell_server.social.clubs import scoring
from freecell_server.social.clubs.scoring import Score
from freecell_server.social.clubs.standings import week_of
from freecell_server.social.friends.storage import channel
from freecell_server.store.subscriptions import Subscription
from freecell_server.transport.feeds import Feed, Subscriber
from freecell_server.transport.session import Later, Session

_INTEREST = "clubs"


class OwnClubsFeed(Feed[Subscriber[None], OwnClubs]):
    """It listens to the player, for joining and leaving, and to each of their clubs."""

    pause_seconds = 1.0
    #: Midnight comes with no message, and nor do a new week's handicaps.
    poll_seconds = 60
    player: Player

    def __init__(self, arena: Arena, player_id: str) -> None:
        super().__init__(arena.feeds, channel(player_id))
        self._arena = arena
        self._clubs: dict[str, Subscription] = {}

    async def read(self) -> OwnClubs:
        arena = self._arena
        ids = await listed_club_ids(arena, self.player.id)
        if self.subscribers:  # or else it has been closed meanwhile
            for id_ in self._clubs.keys() - ids:
                self._clubs.pop(id_).close()
            for id_ in set(ids).difference(self._clubs):
                self._clubs[id_] = arena.store.subscribe(club_channel(id_), self.hear)
            await asyncio.gather(*(one.ready() for one in self._clubs.values()))
        return await own_clubs(arena, self.player)

    async def show(self, reading: OwnClubs, subscriber: Subscriber[None]) -> OwnClubs:
        return reading

    def close(self) -> None:
        super().close()
        for subscription in self._clubs.values():
            subscription.close()


async def read(arena: Arena, session: Session, request: GetOwnClubs) -> Later:
    return Later(own_clubs(arena, session.player))


async def watch(arena: Arena, session: Session, request: WatchOwnClubs) -> Message:
    feed = arena.feeds.open(OwnClubsFeed, arena, session.player.id)
    feed.player = session.player
    return await feed.subscribe(Subscriber(feed, session, _INTEREST, None))


async def unwatch(session: Session, request: UnwatchOwnClubs) -> Ok:
    session.drop(_INTEREST)
    return Ok()


async def own_clubs(arena: Arena, player: Player) -> OwnClubs:
    ids = await listed_club_ids(arena, player.id)

    async def unless_closed(club_id: str) -> OwnClub | None:
        try:
            return await _own_club(arena, player, club_id)
        except NotFound:
            return None

    found = await asyncio.gather(*map(unless_closed, ids))
    return OwnClubs(clubs=sorted(filter(None, found), key=lambda one: one.name.casefold()))


async def _own_club(arena: Arena, player: Player, club_id: str) -> OwnClub | None:
    today = arena.today()
    week = await week_of(arena, club_id, today)
    if player.id not in week.players:
        return None
    club, results, handicap = week.club, week.day(today).entries, week.handicap(player.id)
    rank, score, _ = next(one for one in week.places(club.details.leading) if one[2] == player.id)
    own = next(one for one in results if one.player == player.id)
    place = week.days.index(today)
    best_ms, own_ms = week.best_handicap_times[place], week.handicap_times[player.id][place]
    is_to_play = own.points is None and not (player.bot or player.banned)
    last_weeks_best_ms = None
    if is_to_play and best_ms is None and not week.day(today).held:
        last_week = await week_of(arena, club_id, add_days(today, -7))
        last_weeks_best_ms = last_week.best_handicap_times[place]
    return OwnClub(
        id=club.id,
        name=club.details.name,
        variant=club.details.variant,
        role=club.role_of(player) or "member",
        size=len(results),
        played_today=sum(one.points is not None for one in results),
        leading=club.details.leading,
        points=Score.unpack(score).points,
        rank=rank if score else None,
        rank_today=own.rank,
        handicap=handicap,
        needed_ms=_needed_ms(best_ms, handicap) if is_to_play else None,
        needed_last_week_ms=_needed_ms(last_weeks_best_ms, handicap),
        leads_on_handicap=best_ms is not None and own_ms == best_ms,
    )


def _needed_ms(best_ms: int | None, handicap: int) -> int | None:
    return scoring.slowest_to_beat(best_ms, handicap) if best_ms else None

"""What waits for a player's answer, wherever on the site they are."""

from pydantic import TypeAdapter

from freecell_protocol import Message
from freecell_protocol.friends import (
    Notices,
    UnwatchNotices,
    WaitingRace,
    WatchNotices,
)
from freecell_protocol.session import Ok
from freecell_server.access.friendships import blocks, stored_friendships
from freecell_server.arena import Arena
from freecell_server.contests.races.open_races import open_races
from freecell_server.contests.tournaments.listing import waiting_tournaments
from freecell_server.players.player import Player, info_of
from freecell_server.social.friends import storage
from freecell_server.social.friends.challenges import open_challenges
from freecell_server.social.friends.friend_list import by_name, having
from freecell_server.transport.feeds import Feed, Subscriber
from freecell_server.transport.session import Session

_INTEREST = "notices"
_NEWS: TypeAdapter[storage.News] = TypeAdapter(storage.News)
#: A race may begin or be left at any moment. Notices that name none are not polled.
RACE_POLL_SECONDS = 1.0
#: A tournament says when it wants a player, and can have a thousand.
_TOURNAMENT_POLL_SECONDS = 15.0


class NoticesFeed(Feed[Subscriber[None], None]):
    pause_seconds = 0.1

    def __init__(self, arena: Arena, player_id: str) -> None:
        super().__init__(arena.feeds, storage.channel(player_id))
        self._arena = arena

    def hear(self, news: bytes | None) -> None:
        if news:
            self.send(_NEWS.validate_json(news), self.subscribers)
        else:
            self.changed()

    async def read(self) -> None:
        """All subscribers are one player with one view, so `show` does the reading."""

    async def show(self, reading: None, subscriber: Subscriber[None]) -> Notices:
        arena, player = self._arena, subscriber.session.player
        stored = {} if arena.settings.invite_only else await stored_friendships(arena, player.id)
        challenges = await open_challenges(arena, player)
        waiting = await _waiting_races(arena, player)
        tournaments = await waiting_tournaments(arena, player)
        slowly = _TOURNAMENT_POLL_SECONDS if tournaments else None
        self.poll_seconds = RACE_POLL_SECONDS if challenges or waiting else slowly
        incoming = await by_name(arena, having(stored, "incoming"))
        return Notices(
            incoming=incoming, challenges=challenges, waiting=waiting, tournaments=tournaments
        )


async def _waiting_races(arena: Arena, player: Player) -> list[WaitingRace]:
    """The lobbies from which the player is away, and in which another racer is not."""
    waiting = []
    for stored in await open_races(arena, player):
        race, connected = stored.race, stored.attendance.connected
        if race.is_before_start and connected.isdisjoint(player.ids):
            others = [one.player for one in race.clients if one.player in connected]
            other = await arena.players.get(others[0]) if others else None
            if other and not await blocks(arena, player, other):
                waiting.append(WaitingRace(race=race.id, player=info_of(other)))
    return waiting


async def watch_notices(arena: Arena, session: Session, request: WatchNotices) -> Message:
    feed = arena.feeds.open(NoticesFeed, arena, session.player.id)
    return await feed.subscribe(Subscriber(feed, session, _INTEREST, None))


async def unwatch_notices(session: Session, request: UnwatchNotices) -> Ok:
    session.drop(_INTEREST)
    return Ok()

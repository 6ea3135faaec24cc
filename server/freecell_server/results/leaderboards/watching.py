"""Pages of boards that stay up to date while a client has them open."""

from collections.abc import Hashable
from typing import TypeAlias

from freecell_protocol import Message
from freecell_protocol.errors import Limit
from freecell_protocol.leaderboards import By, Leaderboard, UnwatchLeaderboard, WatchLeaderboard
from freecell_protocol.session import Ok
from freecell_server.access.clubs import Club, club_channel, get_club
from freecell_server.arena import Arena
from freecell_server.results.leaderboards.boards import BoardId
from freecell_server.results.leaderboards.rankings import Row
from freecell_server.results.leaderboards.reading import (
    board_asked_for,
    club_rows,
    read_board,
    with_own_row,
)
from freecell_server.store.keys import leaderboards as keys
from freecell_server.transport.feeds import Feed, Subscriber
from freecell_server.transport.session import Session
from freecell_words import Phrase

_TOO_MANY = Phrase(
    "leaderboard.too_many_watched", "One connection can watch at most {limit} leaderboards"
)

MOST_WATCHED = 8

#: A page marks its viewer's own row, so a view is a player's id with their request.
_PageSubscriber: TypeAlias = Subscriber[tuple[str, WatchLeaderboard]]
#: The pages read so far in one update, for all who watch the same rows.
_Pages: TypeAlias = dict[Hashable, Leaderboard]
#: A club, and its rows in each order that has been read so far in one update.
_ClubReading: TypeAlias = tuple[Club, dict[By, list[Row]]]


class LeaderboardFeed(Feed[_PageSubscriber, _Pages]):
    pause_seconds = 1.0

    def __init__(self, arena: Arena, board: BoardId) -> None:
        super().__init__(arena.feeds, keys.channel(board.name))
        self._arena = arena
        self._board = board

    async def read(self) -> _Pages:
        return {}

    async def show(self, reading: _Pages, subscriber: _PageSubscriber) -> Leaderboard:
        arena, board, viewer = self._arena, self._board, subscriber.session.player
        _, request = subscriber.view
        if request.friends or request.around_me:
            page = await read_board(arena, viewer, board, request)
        else:
            rows = (request.by, request.offset, request.limit, request.histogram)
            if rows not in reading:
                reading[rows] = await read_board(arena, None, board, request)
            page = await with_own_row(arena, viewer, board, request.by, reading[rows])
        return page.model_copy(update={"key": request.key})


class ClubBoardFeed(Feed[_PageSubscriber, _ClubReading]):
    """A board narrowed to a club, which also changes when somebody joins or leaves."""

    pause_seconds = 1.0

    def __init__(self, arena: Arena, board: BoardId, club_id: str) -> None:
        super().__init__(arena.feeds, keys.channel(board.name))
        self._arena = arena
        self._board = board
        self._club_id = club_id
        self._members = arena.store.subscribe(club_channel(club_id), self.hear)

    async def read(self) -> _ClubReading:
        await self._members.ready()
        return await get_club(self._arena, self._club_id), {}

    async def show(self, reading: _ClubReading, subscriber: _PageSubscriber) -> Leaderboard:
        arena, board, (_, request) = self._arena, self._board, subscriber.view
        (club, rows), viewer = reading, subscriber.session.player
        club.require_reader(viewer)
        if request.by not in rows:
            rows[request.by] = await club_rows(arena, club, board, request.by)
        page = await read_board(arena, viewer, board, request, rows[request.by])
        return page.model_copy(update={"key": request.key})

    def close(self) -> None:
        super().close()
        self._members.close()


async def watch(arena: Arena, session: Session, request: WatchLeaderboard) -> Message:
    key = _interest_key(request.key)
    watched = {name for name in session.interests if name.startswith(_interest_key(""))}
    if len(watched | {key}) > MOST_WATCHED:
        raise Limit(_TOO_MANY(limit=MOST_WATCHED))
    board = board_asked_for(arena, request)
    feed: LeaderboardFeed | ClubBoardFeed
    if request.club is None:
        feed = arena.feeds.open(LeaderboardFeed, arena, board)
    else:
        feed = arena.feeds.open(
            ClubBoardFeed, arena, board, (await get_club(arena, request.club)).id
        )
    return await feed.subscribe(Subscriber(feed, session, key, (session.player.id, request)))


async def unwatch(session: Session, request: UnwatchLeaderboard) -> Ok:
    session.drop(_interest_key(request.key))
    return Ok()


def _interest_key(key: str) -> str:
    return f"leaderboard:{key}"

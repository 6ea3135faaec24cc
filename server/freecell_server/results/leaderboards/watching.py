"""Pages of boards that stay up to date while a client has them open."""

import asyncio
from collections.abc import Hashable
from functools import partial
from typing import TypeAlias

from freecell_protocol.errors import Limit
from freecell_protocol.leaderboards import Leaderboard, UnwatchLeaderboard, WatchLeaderboard
from freecell_protocol.session import Ok
from freecell_server.arena import Arena
from freecell_server.players.player import Player
from freecell_server.results.leaderboards.boards import Board
from freecell_server.results.leaderboards.reading import board_asked_for, read_board, with_own_row
from freecell_server.runtime.tasks import report
from freecell_server.store.keys import leaderboards as keys
from freecell_server.transport.session import Interest, Session

MOST_WATCHED = 8
PAUSE_SECONDS = 1.0
#: A board with a larger audience is updated less often, so that its cost stays bounded.
_PAGES_PER_PAUSE = 500

#: The pages read in one round of updates, for all who watch the same rows.
_Shared: TypeAlias = dict[Hashable, Leaderboard]


class WatchedBoards:
    """The boards that this process's clients watch."""

    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        self._by_board: dict[Board, _WatchedBoard] = {}

    async def watch(self, session: Session, request: WatchLeaderboard) -> Leaderboard:
        key = _interest_key(request.key)
        watched = {name for name, one in session.interests.items() if isinstance(one, _Watcher)}
        if len(watched | {key}) > MOST_WATCHED:
            raise Limit(f"One connection can watch at most {MOST_WATCHED} leaderboards")
        board = board_asked_for(self._arena, request)
        if board not in self._by_board:
            self._by_board[board] = _WatchedBoard(self._arena, board, self._by_board)
        watcher = _Watcher(self._by_board[board], session, request)
        try:
            page = await watcher.first_page()
        except BaseException:
            watcher.close()
            raise
        session.follow(key, watcher)
        return page

    async def unwatch(self, session: Session, request: UnwatchLeaderboard) -> Ok:
        session.drop(_interest_key(request.key))
        return Ok()


class _WatchedBoard:
    def __init__(self, arena: Arena, board: Board, register: dict[Board, "_WatchedBoard"]) -> None:
        self.watchers: set[_Watcher] = set()
        self.changed = asyncio.Event()
        self._arena = arena
        self._board = board
        self.subscription = arena.store.subscribe(
            keys.channel(board.name), lambda _: self.changed.set()
        )
        self._unregister = partial(register.pop, board)
        self._updating = arena.tasks.spawn(self._keep_updating())

    async def read(self, viewer: Player, request: WatchLeaderboard, shared: _Shared) -> Leaderboard:
        arena, board = self._arena, self._board
        if request.friends or request.around_me:
            page = await read_board(arena, viewer, board, request)
        else:
            view = (request.by, request.offset, request.limit, request.histogram)
            if view not in shared:
                shared[view] = await read_board(arena, None, board, request)
            page = await with_own_row(arena, viewer, board, request.by, shared[view])
        return page.model_copy(update={"key": request.key})

    def leave(self, watcher: "_Watcher") -> None:
        self.watchers.remove(watcher)
        if not self.watchers:
            self.subscription.close()
            self._updating.cancel()
            self._unregister()

    async def _keep_updating(self) -> None:
        while await self.changed.wait():
            self.changed.clear()
            shared: _Shared = {}
            for count, watcher in enumerate(list(self.watchers), 1):
                try:
                    await watcher.update(shared)
                except Exception as error:
                    report(error)
                    self.changed.set()
                if count % _PAGES_PER_PAUSE == 0:
                    await asyncio.sleep(PAUSE_SECONDS)
            await asyncio.sleep(PAUSE_SECONDS)


class _Watcher(Interest):
    def __init__(self, board: _WatchedBoard, session: Session, request: WatchLeaderboard) -> None:
        self._board = board
        self._session = session
        self._request = request
        self._sent: Leaderboard | None = None
        board.watchers.add(self)

    async def first_page(self) -> Leaderboard:
        await self._board.subscription.ready()
        self._sent = await self._board.read(self._session.player, self._request, {})
        return self._sent

    async def update(self, shared: _Shared) -> None:
        if self._sent is None:
            self._board.changed.set()  # the first page is still being read, and may miss this
        elif not self._session.connection.congested:
            page = await self._board.read(self._session.player, self._request, shared)
            if page != self._sent and self in self._board.watchers:
                self._sent = page
                self._session.send(page)

    def catch_up(self) -> None:
        self._board.changed.set()

    def close(self) -> None:
        self._board.leave(self)


def _interest_key(key: str) -> str:
    return f"leaderboard:{key}"

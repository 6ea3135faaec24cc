"""Pages of boards, as clients get them."""

import asyncio
from collections.abc import Awaitable, Callable

from freecell_protocol.errors import NotFound, Unauthorized
from freecell_protocol.leaderboards import (
    By,
    Calendar,
    CalendarDay,
    Entry,
    GetCalendar,
    GetLeaderboard,
    Leaderboard,
)
from freecell_server.access.clubs import Club, readable_club
from freecell_server.access.friendships import friend_ids
from freecell_server.arena import Arena
from freecell_server.deals.daily import NOT_BEGUN, drawn_days
from freecell_server.games.record import rules_key
from freecell_server.players.player import Player
from freecell_server.results.leaderboards.boards import (
    ALIVE,
    BY_TIME,
    FIGURE_BITS,
    LONGEST,
    BoardId,
)
from freecell_server.results.leaderboards.histogram import histogram_of
from freecell_server.results.leaderboards.rankings import BoardOrder, Page, Row
from freecell_server.results.statistics.scorecard import Scorecard
from freecell_server.runtime.calendar import add_days
from freecell_words import Phrase

_NEEDS_PLAYER = Phrase(
    "leaderboard.needs_player", "`friends` and `around_me` need a player: ask over the WebSocket"
)


class ClubRankings:
    """A club's week and month rank by its own points. `social/clubs` says how to read them."""

    read: Callable[[Club, BoardId], Awaitable[list[Row]]]

    def __init__(self, arena: Arena) -> None:
        pass


def board_asked_for(arena: Arena, request: GetLeaderboard) -> BoardId:
    if request.board == "gauntlet":
        return BoardId("gauntlet", request.variant, ALIVE if request.alive else LONGEST)
    if request.board in ("deal", "rating", "puzzle"):
        rules = rules_key(request.variant, request.cells)
        return BoardId(request.board, rules, str(request.deal or ""))
    return _begun(
        arena, BoardId.on_day(request.board, request.variant, request.day or arena.today())
    )


async def read_board(
    arena: Arena,
    viewer: Player | None,
    board: BoardId,
    request: GetLeaderboard,
    members_rows: list[Row] | None = None,
) -> Leaderboard:
    """`members_rows` are those of the request's club, if they have been read already."""
    ranking = BoardOrder(arena.store, board, request.by)
    if viewer is None and (request.friends or request.around_me):
        raise Unauthorized(_NEEDS_PLAYER())
    if viewer and request.friends:
        rows = await ranking.among([viewer.id, *await friend_ids(arena, viewer.id)])
        page = _page_of(_reranked(rows), viewer, request)
    elif request.club is not None:
        if members_rows is None:
            club = await readable_club(arena, request.club, viewer)
            members_rows = await club_rows(arena, club, board, request.by)
        page = _page_of(members_rows, viewer, request)
    else:
        page = await ranking.page(
            request.offset,
            request.limit,
            viewer.id if viewer else "",
            around_viewer=request.around_me,
        )
    rows = [*page.rows, page.own] if page.own else page.rows
    players = await arena.players.get_many(row.player for row in rows)
    entries = {
        row.player: _entry(row, players[row.player]) for row in rows if row.player in players
    }
    has_histogram = request.histogram and BY_TIME in board.orderings
    return Leaderboard(
        total=page.total,
        entries=[entries[row.player] for row in page.rows if row.player in entries],
        own=entries.get(viewer.id) if viewer else None,
        percentile=_percentile(page),
        offset=page.offset,
        day=board.first_day,
        histogram=await histogram_of(BoardOrder(arena.store, board)) if has_histogram else None,
        key=None,
    )


async def club_rows(arena: Arena, club: Club, board: BoardId, by: By) -> list[Row]:
    if board.kind in ("week", "month"):
        return await arena.part(ClubRankings).read(club, board)
    return _reranked(await BoardOrder(arena.store, board, by).among(club.members))


async def with_own_row(
    arena: Arena, viewer: Player, board: BoardId, by: By, shared: Leaderboard
) -> Leaderboard:
    """Make a page that was read for a visitor into a player's."""
    page = await BoardOrder(arena.store, board, by).page(0, 0, viewer.id)
    own = _entry(page.own, viewer) if page.own else None
    return shared.model_copy(update={"own": own, "percentile": _percentile(page)})


async def read_calendar(arena: Arena, viewer: Player | None, request: GetCalendar) -> Calendar:
    today, variant = arena.today(), request.variant
    month = _begun(arena, BoardId.on_day("month", variant, request.day or today))
    last_day = min(month.last_day, today)
    days = [add_days(month.subject, index) for index in range(int(last_day[-2:]))]
    rankings = (BoardOrder(arena.store, BoardId("daily", variant, day)) for day in days)
    totals = await asyncio.gather(*(ranking.total() for ranking in rankings))
    drawn = await drawn_days(arena, variant, days)
    won: dict[str, bool] = {}
    won_late = [False] * len(days)
    if viewer:
        scorecard = Scorecard(arena.store, viewer.id, variant)
        attempts = await scorecard.dailies(days[0], last_day)
        held = await scorecard.held_days(days[0], last_day)
        won = {day: win is not None for day, win in attempts.items() if day not in held}
        won_late = await asyncio.gather(*map(scorecard.is_won_late, days))
    return Calendar(
        days=[
            CalendarDay(
                day=day,
                total=total,
                won=won.get(day),
                won_late=late,
                dealt=dealt or total > 0 or day == today,
            )
            for day, total, late, dealt in zip(days, totals, won_late, drawn, strict=True)
        ]
    )


def _begun(arena: Arena, board: BoardId) -> BoardId:
    if board.subject > arena.today():
        raise NotFound(NOT_BEGUN())
    return board


def _reranked(rows: list[Row]) -> list[Row]:
    """Rank some rows among themselves."""
    return [row._replace(rank=rank) for rank, row in enumerate(rows, 1)]


def _page_of(rows: list[Row], viewer: Player | None, request: GetLeaderboard) -> Page:
    own = next((row for row in rows if viewer and row.player == viewer.id), None)
    offset = request.offset
    if own and request.around_me:
        offset = max(rows.index(own) - request.limit // 2, 0)
    return Page(len(rows), offset, rows[offset : offset + request.limit], own)


def _percentile(page: Page) -> int | None:
    if page.own is None or page.total == 1:
        return None
    return 100 * (page.total - page.own.rank) // (page.total - 1)


def _entry(row: Row, player: Player) -> Entry:
    who = {"player": player.id, "name": player.name, "bot": player.bot}
    figures = {name: row.figures.get(name) for name in FIGURE_BITS}
    return Entry.model_validate({"rank": row.rank, "game": row.game, **who, **figures})

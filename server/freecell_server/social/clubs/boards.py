"""The week's and the month's leaderboards, narrowed to a club: they rank by contest points."""

from collections import Counter, defaultdict

from freecell_server.access.clubs import Club
from freecell_server.arena import Arena
from freecell_server.results.leaderboards.boards import BoardId
from freecell_server.results.leaderboards.rankings import Row
from freecell_server.runtime.calendar import add_days, monday_of
from freecell_server.social.clubs import scoring
from freecell_server.social.clubs.scoring import Score
from freecell_server.social.clubs.standings import week_in_another_game, week_of
from freecell_server.social.clubs.week import Week


async def rows_of(arena: Arena, club: Club, board: BoardId) -> list[Row]:
    monday, weeks = monday_of(board.subject), []
    while monday <= min(board.last_day, arena.today()):
        if board.variant == club.details.variant:
            weeks.append(await week_of(arena, club.id, monday))
        else:
            weeks.append(await week_in_another_game(arena, club, monday, board.variant))
        monday = add_days(monday, 7)
    return _week_rows(weeks[0]) if board.kind == "week" else _month_rows(weeks, board)


def _week_rows(week: Week) -> list[Row]:
    totals = week.totals("time")
    return [
        _row(rank, week.players[row].id, score, wins=sum(map(bool, totals.days[row])))
        for rank, score, row in week.places("time")
    ]


def _month_rows(weeks: list[Week], month: BoardId) -> list[Row]:
    scores: dict[str, int] = defaultdict(int)
    wins, names = Counter[str](), {}
    for week in weeks:
        places = [at for at, day in enumerate(week.days) if month.subject <= day <= month.last_day]
        for _, _, row in week.places("time"):
            player, days, times = week.players[row], week.totals("time").days[row], week.times[row]
            names[player.id] = player.name
            for at in places:
                if points := days[at]:
                    scores[player.id] += Score(points, times[at] or 0).pack()
                    wins[player.id] += 1
    ranked = scoring.ranked((scores[id_], name, id_) for id_, name in names.items())
    return [_row(rank, id_, score, wins[id_]) for rank, score, id_ in ranked]


def _row(rank: int, player_id: str, score: int, wins: int) -> Row:
    return Row(rank, player_id, None, {**Score.unpack(score)._asdict(), "wins": wins})

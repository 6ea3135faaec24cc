"""Finding the club that `freecell top --club` names, and printing its table."""

from freecell_cli.columns import print_columns, print_csv
from freecell_engine.wording import counted
from freecell_protocol.clubs import ClubInfo, ClubTable, SeasonEntry, TableEntry
from freecell_protocol.errors import NotFound
from freecell_protocol.seasons import ClubSeason
from freecell_sdk import Client

_DAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_TOTALS = ("rank", "player", "name", "bot", "points", "elapsed_ms")


async def find_club(client: Client, text: str) -> ClubInfo:
    """By the name of one of the player's own, or by its id or its code."""
    own = await client.clubs()
    named = [club.id for club in own if club.name.casefold() == text.casefold()]
    if len(named) > 1:
        raise NotFound(f"Several of your clubs have that name. Give one of {', '.join(named)}")
    try:
        if "." in text and not named:
            return await client.read_club_link(text)
        return await client.club(named[0] if named else text)
    except NotFound:
        yours = f"Yours are: {', '.join(club.name for club in own)}" if own else "You are in none"
        raise NotFound(f"There is no such club. {yours}") from None


def print_table(club: ClubInfo, table: ClubTable, own_id: str) -> None:
    rows = [["Rank", "Player", *["Handicap"] * table.handicap, *map(str.title, _DAYS), "Total", ""]]
    for entry in table.entries:
        name, mark = _name_and_mark(entry, own_id)
        handicap = [f"x{entry.handicap / 100:g}"] * table.handicap
        days = (_day(entry, index) for index in range(len(_DAYS)))
        rows.append([str(entry.rank), name, *handicap, *days, str(entry.points), mark])
    size = counted(len(club.members), "member")
    title = f"{club.name}, week of {table.day}, {_state(table)}"
    print_columns(title if table.closed else f"{title}: {size}", rows)


def print_season(club: ClubInfo, season: ClubSeason, own_id: str) -> None:
    rows = [["Rank", "Player", "Points", ""]]
    for entry in season.entries:
        name, mark = _name_and_mark(entry, own_id)
        rows.append([str(entry.rank), name, f"{entry.points:,}", mark])
    print_columns(f"{club.name}, season from {season.day}, {_state(season)}", rows)


def print_season_csv(season: ClubSeason) -> None:
    print_csv(_TOTALS, ({one: getattr(entry, one) for one in _TOTALS} for entry in season.entries))


def print_table_csv(table: ClubTable) -> None:
    rows = (
        {field: getattr(entry, field) for field in _TOTALS}
        | dict(zip(_DAYS, entry.days, strict=True))
        | {"handicap": entry.handicap}
        for entry in table.entries
    )
    print_csv([*_TOTALS, *_DAYS, "handicap"], rows)


def _state(table: ClubTable | ClubSeason) -> str:
    state = "so far" if not table.closed else "a result is held" if table.held else "final"
    return f"with handicaps, {state}" if table.handicap else state


def _name_and_mark(entry: SeasonEntry, own_id: str) -> tuple[str, str]:
    return "[bot] " * entry.bot + entry.name, "<- you" * (entry.player == own_id)


def _day(entry: TableEntry, index: int) -> str:
    """A dropped day is in brackets."""
    points = entry.days[index]
    if points is None:
        return "-"
    return f"({points})" if index in entry.dropped else str(points)

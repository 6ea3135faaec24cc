"""`freecell top`"""

import json
import sys
from collections.abc import Mapping
from typing import get_args

import click

from freecell_cli.club_table import (
    find_club,
    print_season,
    print_season_csv,
    print_table,
    print_table_csv,
)
from freecell_cli.columns import print_columns, print_csv
from freecell_cli.exits import at_most_one, refuse
from freecell_cli.inputs import deal_number, variant_option
from freecell_cli.links import read_link
from freecell_cli.online import choose_server, logged_in, run, server_option
from freecell_engine import VARIANTS
from freecell_engine.wording import counted, duration
from freecell_protocol.clubs import ClubInfo, ClubTable
from freecell_protocol.leaderboards import BoardKind, Entry, GetLeaderboard, Leaderboard
from freecell_protocol.seasons import ClubSeason

_NAMED_BOARDS = [board for board in get_args(BoardKind) if board != "deal"]
_PAGE = 200
_FIGURES = {
    "points": "Points",
    "wins": "Wins",
    "rating": "Rating",
    "streak": "Days",
    "elapsed_ms": "Time",
    "moves": "Moves",
}


@click.command()
@click.argument("board", default="daily", help=f"{', '.join(_NAMED_BOARDS)} or a deal number.")
@variant_option
@click.option("--day", metavar="YYYY-MM-DD", help="A past day, or a day of its period.")
@click.option("--by", default="time", metavar="time|moves", help="What ranks first.")
@click.option("--limit", type=click.IntRange(1), default=20, metavar="N", help="How many rows.")
@click.option(
    "--offset", type=click.IntRange(0), default=0, metavar="N", help="How many rows to skip."
)
@click.option("--friends", is_flag=True, help="Only you and your friends.")
@click.option("--club", metavar="NAME|LINK", help="Only a club. Without BOARD, its week's table.")
@click.option("--season", is_flag=True, help="With --club: its season.")
@click.option("--handicap", is_flag=True, help="With --club: its table with handicaps.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV.")
@server_option
@click.pass_context
def top(
    context: click.Context,
    board: str,
    variant: str,
    day: str | None,
    by: str,
    limit: int,
    offset: int,
    friends: bool,
    club: str | None,
    season: bool,
    handicap: bool,
    as_json: bool,
    as_csv: bool,
    server: str | None,
) -> None:
    """Print a leaderboard, or a club's table."""
    at_most_one({"--json": as_json, "--csv": as_csv})
    at_most_one({"--friends": friends, "--club": club is not None})
    if (season or handicap) and (club is None or _is_given(context, "board")):
        refuse("--season and --handicap choose a club's table: give --club, and no BOARD")
    link = read_link(club, "club", "join") if club else None
    address, club = choose_server(server, link), link.subject if link else club
    if club is not None and not _is_given(context, "limit"):
        limit = sys.maxsize
    if club is not None and not _is_given(context, "board"):
        if _is_given(context, "variant") or by != "time":
            refuse("A club's table has its own game and order. Name a board to choose others")
        info, table, own_id = run(_read_table(address, club, day, season=season, handicap=handicap))
        table = table.model_copy(update={"entries": table.entries[offset:][:limit]})
        if as_json:
            click.echo(json.dumps(table.model_dump(include={"day", "closed", "entries"})))
        elif isinstance(table, ClubSeason):
            if as_csv:
                print_season_csv(table)
            else:
                print_season(info, table, own_id)
        elif as_csv:
            print_table_csv(table)
        else:
            print_table(info, table, own_id)
        return

    deal = deal_number(board, variant)
    if deal is None and board not in _NAMED_BOARDS:
        refuse(f"There is no board {board!r}. Give {', '.join(_NAMED_BOARDS)} or a deal number")
    fields = {"day": day, "deal": deal, "by": by, "friends": friends, "offset": offset}
    fields["board"] = "deal" if deal else board
    if club is not None:
        info = run(_read_club(address, club))
        fields["club"] = info.id
        variant = variant if _is_given(context, "variant") else info.variant
    fields["variant"] = variant
    page = run(_read(address, fields, limit))
    if as_json:
        click.echo(json.dumps(page.model_dump(include={"total", "day", "entries", "own"})))
    elif as_csv:
        print_csv(Entry.model_fields, (entry.model_dump() for entry in page.entries))
    else:
        name = f"#{deal}" if deal else "puzzle rating" if board == "puzzle" else board
        _print_board(f"{VARIANTS[variant].name} {name} {page.day or ''}".strip(), page)


def _is_given(context: click.Context, name: str) -> bool:
    """Whether the user typed it. If not, `--club` has other defaults than the usual."""
    return context.get_parameter_source(name) != click.ParameterSource.DEFAULT


async def _read_club(address: str, club: str) -> ClubInfo:
    async with logged_in(address) as client:
        return await find_club(client, club)


async def _read_table(
    address: str, club: str, day: str | None, *, season: bool, handicap: bool
) -> tuple[ClubInfo, ClubTable | ClubSeason, str]:
    """The club, its table, and the id of the player who asks."""
    async with logged_in(address) as client:
        info = await find_club(client, club)
        read = client.club_season if season else client.club_table
        return info, await read(info.id, day, handicap=handicap), client.player.id


async def _read(address: str, fields: Mapping[str, object], limit: int) -> Leaderboard:
    query = GetLeaderboard.model_validate(fields)
    entries: list[Entry] = []
    async with logged_in(address) as client:
        while True:
            rows = {
                "offset": query.offset + len(entries),
                "limit": min(limit - len(entries), _PAGE),
            }
            page = await client.request(query.model_copy(update=rows), retry=True)
            entries += page.entries
            if len(entries) >= limit or len(page.entries) < rows["limit"]:
                return page.model_copy(update={"entries": entries})


def _print_board(title: str, page: Leaderboard) -> None:
    if not page.total:
        print_columns(f"{title}: nobody is on this board yet", [])
        return
    own = page.own
    entries = [*page.entries, own] if own and own not in page.entries else page.entries
    figures = [name for name in _FIGURES if any(getattr(one, name) is not None for one in entries)]
    rows = [["Rank", "Player", *(_FIGURES[name] for name in figures), ""]]
    for entry in entries:
        cells = (_figure(name, getattr(entry, name)) for name in figures)
        name = "[bot] " * entry.bot + entry.name
        rows.append([f"{entry.rank:,}", name, *cells, "<- you" if entry == own else ""])
    print_columns(f"{title}: {counted(page.total, 'player')}", rows)


def _figure(name: str, value: int | None) -> str:
    if value is None:
        return ""
    return duration(value, tenths=True) if name == "elapsed_ms" else f"{value:,}"

"""`freecell top`"""

import csv
import json
import sys
from typing import Annotated, get_args

import typer
from rich.cells import cell_len

from freecell_cli.exits import at_most_one, refuse
from freecell_cli.inputs import VariantOption, deal_number
from freecell_cli.online import ServerOption, choose_server, logged_in, run
from freecell_engine import VARIANTS
from freecell_engine.wording import counted
from freecell_protocol.leaderboards import BoardKind, Entry, GetLeaderboard, Leaderboard
from freecell_terminal.characters import harmless, has_unicode
from freecell_terminal.words import duration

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


def top(
    board: Annotated[
        str, typer.Argument(metavar="BOARD", help=f"{', '.join(_NAMED_BOARDS)} or a deal number.")
    ] = "daily",
    variant: VariantOption = "freecell",
    day: Annotated[
        str | None, typer.Option(metavar="YYYY-MM-DD", help="A past day, or a day of its period.")
    ] = None,
    by: Annotated[str, typer.Option(metavar="time|moves", help="What ranks first.")] = "time",
    limit: Annotated[int, typer.Option(metavar="N", min=1, help="How many rows.")] = 20,
    offset: Annotated[int, typer.Option(metavar="N", min=0, help="How many rows to skip.")] = 0,
    friends: Annotated[bool, typer.Option("--friends", help="Only you and your friends.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print CSV.")] = False,
    server: ServerOption = None,
) -> None:
    """Print a leaderboard."""
    deal = deal_number(board, variant)
    if deal is None and board not in _NAMED_BOARDS:
        refuse(f"There is no board {board!r}. Give {', '.join(_NAMED_BOARDS)} or a deal number")
    at_most_one({"--json": as_json, "--csv": as_csv})
    address = choose_server(server)
    fields = {"variant": variant, "day": day, "deal": deal, "by": by, "friends": friends}
    page = run(_read(address, {"board": "deal" if deal else board, **fields}, offset, limit))
    if as_json:
        typer.echo(json.dumps(page.model_dump(include={"total", "day", "entries", "own"})))
    elif as_csv:
        _write_csv(page.entries)
    else:
        title = f"{VARIANTS[variant].name} {f'#{deal}' if deal else board} {page.day or ''}".strip()
        unicode = has_unicode()
        for line in _table(title, page):
            typer.echo(harmless(line, unicode=unicode))


async def _read(address: str, fields: dict[str, object], offset: int, limit: int) -> Leaderboard:
    query = GetLeaderboard.model_validate({**fields, "offset": offset})
    entries: list[Entry] = []
    async with logged_in(address) as client:
        while True:
            rows = {"offset": offset + len(entries), "limit": min(limit - len(entries), _PAGE)}
            page = await client.request(query.model_copy(update=rows), retry=True)
            entries += page.entries
            if len(entries) >= limit or len(page.entries) < rows["limit"]:
                return page.model_copy(update={"entries": entries})


def _table(title: str, page: Leaderboard) -> list[str]:
    if not page.total:
        return [f"{title}: nobody is on this board yet"]
    own = page.own
    entries = [*page.entries, own] if own and own not in page.entries else page.entries
    figures = [name for name in _FIGURES if any(getattr(one, name) is not None for one in entries)]
    rows = [["Rank", "Player", *(_FIGURES[name] for name in figures), ""]]
    for entry in entries:
        cells = (_figure(name, getattr(entry, name)) for name in figures)
        name = "[bot] " * entry.bot + entry.name
        rows.append([f"{entry.rank:,}", name, *cells, "<- you" if entry == own else ""])
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]

    def padded(column: int, text: str) -> str:
        padding = " " * (widths[column] - cell_len(text))
        return text + padding if column == 1 else padding + text

    lines = ("  ".join(padded(*cell) for cell in enumerate(row)).rstrip() for row in rows)
    return [f"{title}: {counted(page.total, 'player')}", *lines]


def _figure(name: str, value: int | None) -> str:
    if value is None:
        return ""
    return duration(value, tenths=True) if name == "elapsed_ms" else f"{value:,}"


def _write_csv(entries: list[Entry]) -> None:
    sys.stdout.reconfigure(encoding="utf-8", newline="")  # type: ignore[union-attr]
    writer = csv.writer(sys.stdout)
    writer.writerow(Entry.model_fields)
    for entry in entries:
        row = entry.model_dump() | {"name": _as_text(entry.name)}
        writer.writerow(harmless(cell) if isinstance(cell, str) else cell for cell in row.values())


def _as_text(text: str) -> str:
    """A spreadsheet would run a cell that opens with a sign, and reshape one like 007 or 1e5."""
    return text if text[:1].isalpha() and text.upper() not in ("TRUE", "FALSE") else f"'{text}"

"""Rows of players, for a terminal and for a spreadsheet."""

import csv
import sys
from collections.abc import Iterable

import click
from rich.cells import cell_len

from freecell_engine.wording import spreadsheet_safe
from freecell_terminal.characters import harmless, has_unicode

_NAME_COLUMN = 1


def print_columns(title: str, rows: list[list[str]]) -> None:
    """Names are aligned left, and all else right."""
    unicode = has_unicode()
    rows = [[harmless(cell, unicode=unicode) for cell in row] for row in rows]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]

    def padded(column: int, text: str) -> str:
        padding = " " * (widths[column] - cell_len(text))
        return text + padding if column == _NAME_COLUMN else padding + text

    click.echo(harmless(title, unicode=unicode))
    for row in rows:
        click.echo("  ".join(padded(*cell) for cell in enumerate(row)).rstrip())


def print_csv(fields: Iterable[str], rows: Iterable[dict[str, object]]) -> None:
    """Excel reads a file as UTF-8 only if it begins with a byte order mark."""
    sys.stdout.reconfigure(encoding="utf-8", newline="")  # type: ignore[union-attr]
    if not sys.stdout.isatty():
        sys.stdout.write("\N{BYTE ORDER MARK}")
    writer = csv.writer(sys.stdout)
    writer.writerow(fields)
    for row in rows:
        cells = (row | {"name": spreadsheet_safe(str(row["name"]))}).values()
        writer.writerow(harmless(cell) if isinstance(cell, str) else cell for cell in cells)

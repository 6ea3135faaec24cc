"""How counts, times and names are written, alike by the server and by the commands."""

from freecell_words.translating import duration as duration


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def spreadsheet_safe(name: str) -> str:
    """A spreadsheet would run a cell that opens with a sign, and reshape one like 007 or 1e5."""
    return name if name[:1].isalpha() and name.upper() not in ("TRUE", "FALSE") else f"'{name}"

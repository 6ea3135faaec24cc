"""How counts, times and names are written, alike by the server and by the commands."""


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def duration(ms: int, *, tenths: bool = False) -> str:
    minutes, seconds = divmod(max(ms, 0) // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    text = f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
    return f"{text}.{ms % 1000 // 100}" if tenths else text


def spreadsheet_safe(name: str) -> str:
    """A spreadsheet would run a cell that opens with a sign, and reshape one like 007 or 1e5."""
    return name if name[:1].isalpha() and name.upper() not in ("TRUE", "FALSE") else f"'{name}"

"""How players and times are written in link previews and shared lines."""


def marked_name(name: str, bot: bool) -> str:
    return f"{name} (bot)" if bot else name


def clock_time(elapsed_ms: int) -> str:
    minutes, seconds = divmod(elapsed_ms // 1000, 60)
    return f"{minutes}:{seconds:02}"

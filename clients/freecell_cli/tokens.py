"""The tokens that this user holds, in a file for each server that nobody else can read."""

import tempfile
from pathlib import Path
from urllib.parse import quote

from platformdirs import user_config_path

#: Servers with different data may take turns at one address, and a guest's token is all they have.
_MOST_KEPT = 5


def saved_tokens(server: str) -> list[str]:
    """The latest first."""
    try:
        words = _file(server).read_text("ascii", "ignore").split()
    except FileNotFoundError:
        return []
    return [word for word in words if len(word) <= 500][:_MOST_KEPT]


def save_token(server: str, token: str) -> None:
    saved = saved_tokens(server)
    if saved[:1] != [token]:
        _write(server, [token, *(other for other in saved if other != token)])


def forget_tokens(server: str) -> None:
    _file(server).unlink(missing_ok=True)


def _write(server: str, tokens: list[str]) -> None:
    file = _file(server)
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # A temporary file is private from its creation, and replacing with it is atomic.
    with tempfile.NamedTemporaryFile("w", dir=file.parent, delete=False) as draft:
        draft.write("".join(f"{token}\n" for token in tokens[:_MOST_KEPT]))
    Path(draft.name).replace(file)


def _file(server: str) -> Path:
    return user_config_path("freecell-arena") / "logins" / quote(server, safe="")

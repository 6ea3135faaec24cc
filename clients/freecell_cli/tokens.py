"""The tokens that this user holds, in a file for each server that nobody else can read."""

import secrets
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
        tokens = [token, *(other for other in saved if other != token)]
        _write(_file(server), tokens[:_MOST_KEPT])


def forget_tokens(server: str) -> None:
    _file(server).unlink(missing_ok=True)


def device_secret(server: str) -> str:
    """By which an account knows this terminal again. It outlasts signing out."""
    file = _file(server, "devices")
    if not file.exists():
        _write(file, [secrets.token_urlsafe(24)])
    return file.read_text("ascii").strip()


def _write(file: Path, lines: list[str]) -> None:
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # A temporary file is private from its creation, and replacing with it is atomic.
    with tempfile.NamedTemporaryFile("w", dir=file.parent, delete=False) as draft:
        draft.write("".join(f"{line}\n" for line in lines))
    Path(draft.name).replace(file)


def _file(server: str, folder: str = "logins") -> Path:
    return user_config_path("freecell-arena") / folder / quote(server, safe="")

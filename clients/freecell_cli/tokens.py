"""The tokens that this user holds, in a file for each server that nobody else can read.

Different data may take turns at one address, and a guest's token is all that they have. So a line
holds a token and the id of the store that accepted it, and no store's tokens push out another's.
"""

import secrets
import tempfile
from pathlib import Path
from urllib.parse import quote

from platformdirs import user_config_path

#: Of one store. An earlier token is good again if a backup of its time is restored.
_MOST_KEPT = 5


def saved_tokens(server: str) -> list[str]:
    """The latest first."""
    return list(_read(server))


def save_token(server: str, token: str, store: str = "") -> None:
    """Without a store it is kept until one accepts it."""
    saved, store = _read(server), quote(store, safe="")
    if next(iter(saved.items()), None) != (token, store):
        saved.pop(token, None)
        surplus = [one for one in saved if store and saved[one] == store][_MOST_KEPT - 1 :]
        _keep(server, {token: store} | {one: saved[one] for one in saved if one not in surplus})


def forget_tokens(server: str, store: str) -> None:
    store = quote(store, safe="")
    _keep(server, {token: its for token, its in _read(server).items() if its != store})


def device_secret(server: str) -> str:
    """By which an account knows this terminal again. It outlasts signing out."""
    file = _file(server, "devices")
    if not file.exists():
        _write(file, [secrets.token_urlsafe(24)])
    return file.read_text("ascii").strip()


def _read(server: str) -> dict[str, str]:
    try:
        lines = _file(server).read_text("ascii", "ignore").splitlines()
    except FileNotFoundError:
        return {}
    pairs = (line.strip().partition(" ") for line in lines)
    return {token: store for token, _, store in pairs if 0 < len(token) <= 500}


def _keep(server: str, stores: dict[str, str]) -> None:
    _write(_file(server), [f"{token} {store}".strip() for token, store in stores.items()])


def _write(file: Path, lines: list[str]) -> None:
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # A temporary file is private from its creation, and replacing with it is atomic.
    with tempfile.NamedTemporaryFile("w", dir=file.parent, delete=False) as draft:
        draft.write("".join(f"{line}\n" for line in lines))
    Path(draft.name).replace(file)


def _file(server: str, folder: str = "logins") -> Path:
    return user_config_path("freecell-arena") / folder / quote(server, safe="")

"""Tokens and codes. All are random enough that a fast hash is a safe way to store them."""

import hashlib
import secrets

from freecell_server.store.keys.tags import TAGS

_MISREADINGS = str.maketrans("oil", "011", " -")


def digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def new_token(player_id: str) -> str:
    return f"{player_id}.{secrets.token_urlsafe(24)}"


def new_link_code(player_id: str) -> str:
    return f"{player_id}.{new_code()}"


def holder_of(token_or_link_code: str) -> str:
    return token_or_link_code.partition(".")[0]


def new_code() -> str:
    """A hundred bits, in characters that are hard to mistake for each other."""
    return "".join(secrets.choice(TAGS) for _ in range(20))


def new_recovery_code() -> str:
    code = new_code().upper()
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))


def recovery_digest(typed: str) -> str:
    """The same however the code was copied from paper."""
    return digest(typed.strip().lower().translate(_MISREADINGS))


def is_same(given: str, stored: str) -> bool:
    """In a time that does not tell how much of it was right."""
    return given.isascii() and secrets.compare_digest(given, stored)

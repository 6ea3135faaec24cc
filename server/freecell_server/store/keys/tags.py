"""Hash tags. The first character of an id names the tag that holds everything about it."""

import hashlib
import re
import secrets

#: Part of the stored format: ids carry these for good.
TAGS = "0123456789abcdefghjkmnpqrstvwxyz"
ID_LENGTH = 12
_ID = re.compile(f"[{TAGS}]{{{ID_LENGTH}}}")

SECOND_MS = 1000
MINUTE_MS = 60 * SECOND_MS
HOUR_MS = 60 * MINUTE_MS
DAY_MS = 24 * HOUR_MS


def key(tag: str, *parts: object) -> str:
    return f"fc:{{{tag}}}:{':'.join(map(str, parts))}"


def key_of(kind: str, owner: str, *parts: object) -> str:
    """A key of the player, game or race with the id `owner`."""
    name = f"fc:{{{owner[0]}}}:{kind}:{owner}"  # as `key` makes it, at a third of the cost
    for part in parts:
        name += f":{part}"
    return name


def key_by_text(kind: str, text: str) -> str:
    """A key found by a user's text, which is hashed so that it never appears in a key."""
    digest = hashlib.sha256(text.encode()).hexdigest()[:32]
    return key(TAGS[int(digest[:2], 16) % len(TAGS)], kind, digest)


def tag_of(name: str) -> str:
    """The hash tag of a key."""
    return name[name.index("{") + 1 : name.index("}")]


def is_id(text: str) -> bool:
    """Check this before a client's text goes into a key."""
    return _ID.fullmatch(text) is not None


def new_id(beside: str | None = None) -> str:
    """A random id, in the same tag as the id `beside` if one is given."""
    # No character is favoured, since their number divides 256.
    fresh = "".join(TAGS[byte % len(TAGS)] for byte in secrets.token_bytes(ID_LENGTH))
    return fresh if beside is None else beside[0] + fresh[1:]


def derived_id(beside: str, purpose: str) -> str:
    """An id that every process works out alike, so that creating its object can be repeated."""
    digest = hashlib.sha256(f"{beside}:{purpose}".encode()).digest()
    return beside[0] + "".join(TAGS[byte % len(TAGS)] for byte in digest[: ID_LENGTH - 1])

"""What a name may be, and names for guests."""

import secrets
import unicodedata

from freecell_protocol.errors import BadRequest

LONGEST_NAME = 24

_ADJECTIVES = "Amber Bold Brisk Calm Clever Deft Eager Gentle Jolly Keen Lucky Merry Nimble Swift"
_ANIMALS = "Badger Crane Finch Fox Hare Heron Ibis Lynx Marten Otter Owl Puffin Robin Seal Wren"


def guest_name() -> str:
    words = (secrets.choice(choices.split()) for choices in (_ADJECTIVES, _ANIMALS))
    return f"{''.join(words)}{secrets.randbelow(9000) + 1000}"


def clean_name(text: str) -> str:
    name = unicodedata.normalize("NFC", text).strip(" ")
    if not 1 <= len(name) <= LONGEST_NAME:
        raise BadRequest(f"A name has from 1 to {LONGEST_NAME} characters")
    if not name.isprintable():
        raise BadRequest("A name cannot hold control or invisible characters")
    return name


def fold(name: str) -> str:
    """The form in which two names count as the same."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())

"""Reading Redis's flat replies."""

from collections.abc import Sequence
from typing import TypeVar

_Word = TypeVar("_Word")


def paired(reply: Sequence[_Word]) -> dict[_Word, _Word]:
    """Fields with their values, or members with their scores, in the reply's order."""
    return dict(zip(reply[::2], reply[1::2], strict=True))


def info_fields(reply: str) -> dict[str, str]:
    """The answer to `INFO`."""
    return dict(line.split(":", 1) for line in reply.splitlines() if ":" in line)

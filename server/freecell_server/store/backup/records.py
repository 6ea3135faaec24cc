"""A key's value in a form that no Redis version has a say in."""

from collections.abc import Iterator
from typing import NamedTuple

PREFIX = "fc:"
ITEMS_PER_COMMAND = 1000
ABSENT = "none"

Words = tuple[str | bytes | int, ...]


class Record(NamedTuple):
    """It replaces any earlier record of its key. The kind ABSENT says that the key was deleted."""

    key: bytes
    kind: str
    expires_ms: int
    """A point in time, or a negative number for never."""
    items: list[bytes]


class Kind(NamedTuple):
    read: str
    read_args: Words
    write: str


KINDS = {
    "string": Kind("GET", (), "SET"),
    "hash": Kind("HGETALL", (), "HSET"),
    "list": Kind("LRANGE", (0, -1), "RPUSH"),
    "set": Kind("SMEMBERS", (), "SADD"),
    "zset": Kind("ZRANGE", (0, -1, "WITHSCORES"), "ZADD"),
}


def read_command(key: bytes, kind: str) -> Words:
    return (KINDS[kind].read, key, *KINDS[kind].read_args)


def write_commands(record: Record) -> Iterator[tuple[str, Words]]:
    key, kind, expires_ms, items = record
    yield "UNLINK", (key,)
    for start in range(0, len(items), ITEMS_PER_COMMAND):
        chunk = items[start : start + ITEMS_PER_COMMAND]
        if kind == "zset":  # read as member and score, written as score and member
            chunk.reverse()
        yield KINDS[kind].write, (key, *chunk)
    if expires_ms >= 0:
        yield "PEXPIREAT", (key, expires_ms)

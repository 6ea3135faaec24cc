"""The backup file: a version line, a checksum line, then gzipped MessagePack records.

A record holds a key's plain value and not Redis's own encoding, so any version can take it.
"""

import gzip
import hashlib
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import IO, NamedTuple

import msgpack

PREFIX = "fc:"
ITEMS_PER_COMMAND = 1000
ABSENT = "none"
SIGNATURE = b"freecell-arena backup "
VERSION_LINE = SIGNATURE + b"1\n"
_BODY_START = len(VERSION_LINE) + 65
_LARGEST_RECORD = 2**31 - 1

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


class BackupError(Exception):
    """One line for the operator."""


@contextmanager
def writing(path: Path) -> Iterator[Callable[[Iterable[Record]], None]]:
    """The file appears whole or not at all, and only its owner may read it."""
    with NamedTemporaryFile(dir=path.parent, prefix=f".{path.name}.", delete=False) as file:
        try:
            file.write(VERSION_LINE.ljust(_BODY_START))
            with gzip.GzipFile("", "wb", compresslevel=3, fileobj=file) as body:

                def write(records: Iterable[Record]) -> None:
                    body.write(b"".join(map(msgpack.packb, records)))

                yield write
            checksum = _checksum_line(file)
            file.seek(len(VERSION_LINE))
            file.write(checksum)
            file.flush()
            os.fsync(file.fileno())
            Path(file.name).replace(path)
        finally:
            Path(file.name).unlink(missing_ok=True)


class Archive:
    """A backup file that has been checked from end to end."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with path.open("rb") as file:
            version, checksum = file.readline(100), file.readline(100)
            if not version.startswith(SIGNATURE):
                raise BackupError(f"{path} is not a FreeCell Arena backup")
            if version != VERSION_LINE:
                raise BackupError(f"{path} is damaged, or was made by a newer FreeCell Arena")
            if checksum != _checksum_line(file):
                raise BackupError(f"{path} is damaged: its checksum does not match")

    def __iter__(self) -> Iterator[Record]:
        with self._path.open("rb") as file:
            file.seek(_BODY_START)
            with gzip.GzipFile(fileobj=file) as body:
                for fields in msgpack.Unpacker(body, max_buffer_size=_LARGEST_RECORD):
                    yield Record(*fields)


def _checksum_line(file: IO[bytes]) -> bytes:
    file.seek(_BODY_START)
    digest = hashlib.sha256()
    while block := file.read(1 << 20):
        digest.update(block)
    return digest.hexdigest().encode() + b"\n"

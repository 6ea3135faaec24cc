"""Mends the append-only file after a power cut.

A file system can record a file's new length before its data, which leaves zeros at the end. They
hold no acknowledged write, but Redis refuses the file. The cut goes back to the last whole script:
left to itself, Redis keeps the start of a torn one, and later loses the writes that follow it.
"""

import os
import re
import shutil
import time
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

import structlog

from freecell_server.store.embedded.folder import Folder

log = structlog.get_logger()

#: How long an original is kept. It holds players who have since been deleted.
_COPIES_SECONDS = 30 * 86_400
_BLOCK = 1 << 16
_LONGEST_COUNT_LINE = 16


def cut_torn_tail(folder: Folder) -> None:
    """Call it only while Redis is not running. The original is kept, in the same data folder."""
    for copy in folder.path.glob("*.damaged-*"):
        if time.time() - copy.stat().st_mtime > _COPIES_SECONDS:
            copy.unlink()
    files = (folder.path / "appendonlydir").glob("appendonly.aof.*.incr.aof")
    newest = max(files, key=lambda path: int(path.name.split(".")[2]), default=None)
    if newest is None:
        return
    with newest.open("r+b") as file:
        size = file.seek(0, os.SEEK_END)
        file.seek(max(size - 2, 0))
        if file.read() in (b"", b"\r\n"):
            return
        try:
            length = _length_of_whole_writes(file, _length_without_zeros(file, size))
        except ValueError:
            return  # damaged before its tail: Redis will say so, and a person must decide
        copy = folder.path / f"{newest.name}.damaged-{time.time_ns() // 1_000_000}"
        _keep_copy(newest, copy)
        file.truncate(length)
        log.warning("append_only_file_mended", bytes_cut=size - length, original=str(copy))


def _length_of_whole_writes(file: BinaryIO, end: int) -> int:
    """Where the last complete command outside a transaction ends."""
    length, in_transaction = file.seek(0), False
    with suppress(EOFError):
        while True:
            words = _read_count(file, b"*", end)
            name = _read_word(file, end).upper()
            for _ in range(words - 1):
                _read_word(file, end)
            in_transaction = name == b"MULTI" or (in_transaction and name != b"EXEC")
            if not in_transaction:
                length = file.tell()
    return length


def _read_word(file: BinaryIO, end: int) -> bytes:
    size = _read_count(file, b"$", end) + 2
    if file.tell() + size > end:
        raise EOFError
    return file.read(size)[:-2]


def _read_count(file: BinaryIO, mark: bytes, end: int) -> int:
    line = file.readline(min(end - file.tell(), _LONGEST_COUNT_LINE))
    if not re.fullmatch(rb"\d*\r?\n?", line.removeprefix(mark)) or line[:1] not in (mark, b""):
        raise ValueError("not a command")
    if not line.endswith(b"\n") and file.tell() == end:
        raise EOFError
    return int(line[1:])


def _length_without_zeros(file: BinaryIO, end: int) -> int:
    while end:
        start = file.seek(max(end - _BLOCK, 0))
        if data := file.read(end - start).rstrip(b"\0"):
            return start + len(data)
        end = start
    return 0


def _keep_copy(original: Path, copy: Path) -> None:
    try:
        shutil.copy(original, copy)
        with copy.open("rb") as written:
            os.fsync(written.fileno())
    except OSError:
        copy.unlink(missing_ok=True)
        raise

"""A game as Redis holds it, and its packed form once it is finished."""

import zlib
from dataclasses import dataclass
from functools import cached_property

from freecell_server.games.record import GameRecord
from freecell_server.games.timeline import Entry, Timeline

_ARCHIVE_VERSION = b"\x01"


@dataclass(frozen=True)
class StoredGame:
    record: GameRecord
    ranked: bool
    log: str
    over: bool
    #: Names the log: an append must give the tip that it was checked against. None once archived.
    tip: str | None

    @cached_property
    def timeline(self) -> Timeline:
        """The game replayed. `read_log` is much cheaper where actions and times are enough."""
        return Timeline(self.record.start(), self.log)

    @property
    def seq(self) -> int:
        return self.log.count(",")

    @property
    def last(self) -> Entry:
        return self.timeline.entries[-1]

    @property
    def finished_ms(self) -> int:
        """When its last action was taken."""
        return self.record.started_ms + self.last.elapsed_ms

    def pack(self) -> bytes:
        text = f"{self.record.to_json()}\n{int(self.ranked)}\n{self.log}"
        return _ARCHIVE_VERSION + zlib.compress(text.encode(), 9)

    @classmethod
    def unpack(cls, archive: bytes) -> "StoredGame":
        if not archive.startswith(_ARCHIVE_VERSION):
            raise ValueError("This game was archived by a newer release")
        record, ranked, log = zlib.decompress(archive[1:]).decode().split("\n")
        return cls(GameRecord.model_validate_json(record), ranked == "1", log, over=True, tip=None)

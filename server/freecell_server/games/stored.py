"""A game as Redis holds it: open, with its log, or finished and packed with a summary."""

import zlib
from dataclasses import dataclass
from functools import cached_property
from typing import Self, TypeAlias

from freecell_engine import Card
from freecell_server.games.record import GameRecord
from freecell_server.games.timeline import Entry, Timeline
from freecell_server.runtime.slices import slices
from freecell_server.store.model import StoredModel

ARCHIVE_VERSION = b"\x02"

#: What most headers have in common, which zlib then need not store. Part of the stored format.
_HEADER_DICTIONARY = (
    b'"position":{"columns":[["foundations":{"C":null,"counted":false"undo":false"resigned"'
    b'"expired""race":"forbidden"{"record":{"id":"","player":"","variant":"freecell","terms":'
    b'{"contests":{"daily":"freecell:20"},"help":"confirm"},"origin":"daily","deal":,"day":"20'
    b'","secret":{"id":"daily:freecell:20","until_ms":1},"started_ms":1,"deadline_ms":1},'
    b'"ranked":true,"summary":{"seq":,"action":"","elapsed_ms":,"status":"won","moves":,'
    b'"columns":[[],[],[],[],[],[],[],[]],"cells":[null,null,null,null],"heights":[13,13,13,13]}}'
)


async def replay_onto(timeline: Timeline, log: str) -> None:
    async for actions in slices(log.split(",")[:-1]):
        timeline.extend(",".join(actions) + ",")


class _Replayable:
    record: GameRecord
    log: str

    @cached_property
    def timeline(self) -> Timeline:
        """The game replayed. `read_log` is much cheaper where actions and times are enough."""
        return Timeline(self.record.start(), self.log)

    async def replay(self) -> None:
        """Work `timeline` out a slice at a time, so that a long game holds up nobody's moves."""
        if "timeline" not in vars(self):
            timeline = Timeline(self.record.start())
            await replay_onto(timeline, self.log)
            vars(self)["timeline"] = timeline


@dataclass(frozen=True)
class OpenGame(_Replayable):
    """A game that is being played, or has ended and is not yet archived."""

    record: GameRecord
    ranked: bool
    log: str
    over: bool
    #: Names the log: an append must give the tip that it was checked against.
    tip: str
    #: By the solver or a pause. This tells unranked games apart.
    helped: bool = False

    @property
    def seq(self) -> int:
        return self.log.count(",")

    @property
    def last(self) -> Entry:
        return self.timeline.entries[-1]


class _Summary(StoredModel):
    """A game's last action, and the game after it."""

    seq: int
    action: str
    elapsed_ms: int
    status: str
    moves: int
    columns: tuple[tuple[Card, ...], ...]
    cells: tuple[Card | None, ...]
    heights: tuple[int, ...]
    timed_out: bool = False
    paused_ms: int = 0


class _Header(StoredModel):
    record: GameRecord
    ranked: bool
    summary: _Summary
    helped: bool = False


class ArchivedGame(_Replayable):
    """A finished game. Only `log` and `timeline` cost more for a long one than for a short one."""

    over = True

    def __init__(self, header: _Header, packed_log: bytes) -> None:
        self._header = header
        self._packed_log = packed_log
        self.record = header.record
        self.ranked = header.ranked
        self.helped = header.helped
        self.seq = header.summary.seq

    @classmethod
    def of(cls, game: OpenGame) -> Self:
        last = game.last
        summary = _Summary(
            seq=game.seq,
            action=last.action,
            elapsed_ms=last.elapsed_ms,
            status=last.status,
            moves=last.moves,
            columns=last.board.columns,
            cells=last.board.cells,
            heights=last.board.heights,
            timed_out=last.timed_out,
            paused_ms=last.paused_ms,
        )
        header = _Header(
            record=game.record, ranked=game.ranked, summary=summary, helped=game.helped
        )
        return cls(header, zlib.compress(game.log.encode(), 9))

    @classmethod
    def unpack(cls, packed: bytes) -> Self:
        if not packed.startswith(ARCHIVE_VERSION):
            raise ValueError("This game was archived in another format")
        stream = zlib.decompressobj(zdict=_HEADER_DICTIONARY)
        header = _Header.model_validate_json(stream.decompress(packed[1:]))
        return cls(header, stream.unused_data)

    def pack(self) -> bytes:
        """A version byte and two zlib streams, so that the header is read without the log."""
        stream = zlib.compressobj(9, zdict=_HEADER_DICTIONARY)
        header = stream.compress(self._header.model_dump_json(exclude_defaults=True).encode())
        return ARCHIVE_VERSION + header + stream.flush() + self._packed_log

    def unranked(self) -> Self:
        return type(self)(self._header.model_copy(update={"ranked": False}), self._packed_log)

    @cached_property
    def last(self) -> Entry:
        end = self._header.summary
        board = self.record.start()._replace(
            columns=end.columns, cells=end.cells, heights=end.heights
        )
        return Entry(
            end.action,
            end.elapsed_ms,
            end.status,
            end.moves,
            board,
            timed_out=end.timed_out,
            paused_ms=end.paused_ms,
        )

    @cached_property
    def log(self) -> str:  # type: ignore[override]
        return zlib.decompress(self._packed_log).decode()


StoredGame: TypeAlias = OpenGame | ArchivedGame


def finished_ms(game: StoredGame) -> int:
    """When its last action was taken."""
    return game.record.started_ms + game.last.elapsed_ms + game.last.paused_ms


def is_played(game: StoredGame) -> bool:
    """Practice counts as played from its first move, and an entry in a contest from its deal."""
    return game.last.moves > 0 or not game.record.terms.practice

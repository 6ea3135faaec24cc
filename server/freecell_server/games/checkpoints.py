"""Where long open games stood when last described, so that a list replays only what is new."""

from contextlib import suppress
from typing import NamedTuple

from cachetools import LRUCache

from freecell_engine import Board, IllegalMove
from freecell_engine.game import restore
from freecell_server.games.record import GameRecord
from freecell_server.games.stored import OpenGame, replay_onto
from freecell_server.games.timeline import Entry, Timeline
from freecell_server.runtime.slices import SLICE

#: Together these take about 10 MiB.
_MOST_GAMES = 1000
UNDOS_KEPT = 32


class Latest(NamedTuple):
    """Enough of an open game to describe it."""

    record: GameRecord
    ranked: bool
    seq: int
    last: Entry


class _Checkpoint(NamedTuple):
    log_length: int
    log_hash: int
    last: Entry
    history: tuple[Board, ...]


class Checkpoints:
    def __init__(self) -> None:
        #: By game.
        self._kept: LRUCache[str, _Checkpoint] = LRUCache(_MOST_GAMES)

    async def latest(self, game: OpenGame) -> Latest:
        timeline, seq = await self._replayed(game), game.seq
        last = timeline.entries[-1]
        if seq > SLICE:
            history = timeline.game.history[-UNDOS_KEPT:]
            self._kept[game.record.id] = _Checkpoint(len(game.log), hash(game.log), last, history)
        return Latest(game.record, game.ranked, seq, last)

    async def _replayed(self, game: OpenGame) -> Timeline:
        """Only the last of its entries is sure to be there."""
        kept = self._kept.get(game.record.id)
        if kept and hash(game.log[: kept.log_length]) == kept.log_hash:
            timeline = Timeline(game.record.start())
            timeline.entries = [kept.last]
            restore(timeline.game, kept.last.board, kept.history, kept.last.moves)
            with suppress(IllegalMove):  # more was undone than the checkpoint keeps
                await replay_onto(timeline, game.log[kept.log_length :])
                return timeline
        await game.replay()
        return game.timeline

"""A game as one viewer is told of it."""

from dataclasses import dataclass
from typing import Protocol

from freecell_engine import solved
from freecell_protocol.games import GameInfo, Hidden, Layout, Terms, TimedAction
from freecell_server.games.record import GameRecord
from freecell_server.games.timeline import PLAYING, Entry, read_log
from freecell_server.players.player import Player
from freecell_server.runtime.slices import slices


@dataclass(frozen=True, slots=True)
class View:
    """What a viewer may see besides progress. `access.viewing` decides it."""

    cards: bool
    number: bool
    #: Why not the cards.
    hidden: Hidden | None = None


class GameState(Protocol):
    """A stored game or a live one."""

    @property
    def record(self) -> GameRecord: ...
    @property
    def ranked(self) -> bool: ...
    @property
    def seq(self) -> int: ...
    @property
    def last(self) -> Entry: ...


async def timed_actions(log: str) -> list[TimedAction]:
    return [
        TimedAction(action=action, elapsed_ms=elapsed_ms)
        async for some in slices(read_log(log))
        for action, elapsed_ms in some
    ]


def describe(game: GameState, owner: Player, view: View, now_ms: int) -> GameInfo:
    record, last = game.record, game.last
    running_ms = min(now_ms, record.deadline_ms) - record.started_ms - last.paused_ms
    is_running = last.status == PLAYING and not last.paused
    return GameInfo(
        id=record.id,
        player=owner.id,
        name=owner.name,
        bot=owner.bot,
        variant=record.variant,
        cells=record.cells,
        terms=describe_terms(record),
        origin=record.origin,
        deal=record.deal if view.number else None,
        day=record.day,
        race=record.race,
        seq=game.seq,
        status=last.status,
        timed_out=last.timed_out,
        paused=last.paused,
        ranked=game.ranked,
        moves=last.moves,
        home=last.board.home,
        solved=solved(record.start(), last.board),
        elapsed_ms=max(running_ms, last.elapsed_ms) if is_running else last.elapsed_ms,
        started_ms=record.started_ms,
        board=Layout.of(last.board) if view.cards else None,
        hidden=view.hidden,
    )


def describe_terms(record: GameRecord) -> Terms:
    terms = record.terms
    return Terms(contests=terms.contests, help=terms.help, undo=terms.undo, offline=terms.offline)

"""Starting, playing and watching a game."""

from collections.abc import Iterable
from typing import Annotated, Literal, Self

from pydantic import ConfigDict, Field, model_validator

from freecell_engine import Board, make_board
from freecell_engine.variants import find_variant
from freecell_protocol.base import Message, Model, Request
from freecell_protocol.fields import (
    CellCount,
    Day,
    DealNumber,
    Grade,
    Id,
    Key,
    MoveText,
    Seq,
    VariantKey,
    check_cells,
)
from freecell_protocol.session import Ok
from freecell_words import Phrase, Text

_ONE_SOURCE = Phrase(
    "start.one_source", "Give only one of `deal`, `daily`, `position`, `grade` and `gauntlet`"
)
_DAY_ALONE = Phrase("start.day_alone", "`day` goes with `daily`")
_DAILY_CELLS = Phrase("start.daily_cells", "The daily is played with four cells")
_GAUNTLET_CELLS = Phrase("start.gauntlet_cells", "The gauntlet is played with four cells")

_LOG = r"^(([0-9a-gi][0-9a-i](v[1-9a-d])?|undo|restart|resign) [0-9]{1,11},)+$"


class Layout(Model):
    """A position: columns with the buried card first, cells, and each foundation's top card."""

    columns: list[list[str]]
    cells: list[str | None]
    foundations: dict[str, str | None]

    @classmethod
    def of(cls, board: Board) -> Self:
        return cls(
            columns=[list(column) for column in board.columns],
            cells=list(board.cells),
            foundations=board.foundations,
        )

    def to_board(self, variant: str) -> Board:
        """A board with as many cells as are listed, in a game that may have fewer."""
        count = len(self.cells) if find_variant(variant).fewer_cells else None
        return make_board(variant, self.columns, self.cells, self.foundations, count)


class Position(Layout):
    """A layout that a client sends."""

    model_config = ConfigDict(extra="forbid", strict=True)

    def to_board(self, variant: str, cells: int | None = None) -> Board:
        """A client may leave empty cells out, so it says apart from them if it wants fewer."""
        return make_board(variant, self.columns, self.cells, self.foundations, cells)


class Terms(Model):
    """What a game is played for, and what it allows."""

    #: The contests that it is an entry in: kind -> id. Empty for practice.
    contests: dict[str, str]
    #: allowed; confirm, if a hint needs `unrank` while the game is ranked; or forbidden.
    help: str
    #: Undo and restart.
    undo: bool
    #: Played with no server and sent afterwards, so its times are the player's word.
    offline: bool


class Hidden(Model):
    """Why a viewer is not shown a game's cards, and what would open them."""

    #: The kind of contest that hides them.
    contest: str
    message: str
    message_text: Text
    #: play: begin one's own attempt. finish: end it. spoil: give it up, with `watch`'s `spoil`.
    #: ask: send `spoil`, which now costs nothing. Empty if the viewer can only wait.
    opened_by: list[str]
    #: The game whose daily is meant, since one number deals all five.
    variant: str | None
    #: The viewer's own game, where they can finish it.
    game: str | None
    #: When to ask again: the cards are then open, or hidden for another reason.
    until_ms: int | None

    @classmethod
    def because(
        cls,
        why: Text,
        *,
        contest: str,
        until_ms: int | None,
        opened_by: Iterable[str] = (),
        variant: str | None = None,
        game: str | None = None,
    ) -> Self:
        return cls(
            contest=contest,
            message=str(why),
            message_text=why,
            opened_by=[*opened_by],
            variant=variant,
            game=game,
            until_ms=until_ms,
        )


class GameInfo(Model):
    id: str
    player: str
    #: The player's name.
    name: str
    bot: bool
    variant: str
    #: Null unless it has fewer cells than usual.
    cells: int | None
    terms: Terms
    #: deal, daily, race, duel or position.
    origin: str
    #: Null while the number is secret, and for a position.
    deal: int | None
    day: str | None
    race: str | None
    seq: int
    #: playing, won, resigned or expired.
    status: str
    #: The server resigned it, because its player stayed away from a rated race.
    timed_out: bool
    #: The clock stands still, and clients hide the cards.
    paused: bool
    ranked: bool
    moves: int
    home: int
    #: How far the game has come, from 0 to 100. It is 100 only for a win.
    solved: int
    #: Without any pauses.
    elapsed_ms: int
    #: When the cards were released, on the server's clock.
    started_ms: int
    #: Null for a viewer who may not see the cards.
    board: Layout | None
    hidden: Hidden | None


class Snapshot(Message):
    """A game as it is stored. As an event it replaces what the client knew of that game."""

    type: Literal["game"] = "game"
    game: GameInfo


class Progress(Message):
    game: str
    seq: int
    status: str
    moves: int
    home: int
    elapsed_ms: int
    paused: bool


class Ack(Progress):
    """An action is stored."""

    type: Literal["ack"] = "ack"


class Played(Progress):
    """An action in a game that this connection holds and did not itself send."""

    type: Literal["played"] = "played"
    #: A move, undo, restart, pause, unpause, resign or expire. Null while the cards are hidden.
    action: str | None
    solved: int
    timed_out: bool


class Unwatched(Message):
    """The connection may no longer watch this game."""

    type: Literal["unwatched"] = "unwatched"
    game: str
    message: str
    message_text: Text

    @classmethod
    def because(cls, why: Text, game: str) -> Self:
        return cls(game=game, message=str(why), message_text=why)


class Start(Request[Snapshot]):
    """Start a numbered deal, a daily, a position (unranked), the gauntlet or a random deal."""

    type: Literal["start"] = "start"
    variant: VariantKey = "freecell"
    deal: DealNumber | None = None
    daily: bool = False
    #: With `daily`: an earlier day's deal, unranked.
    day: Day | None = None
    position: Position | None = None
    #: FreeCell with that many cells.
    cells: CellCount | None = None
    #: A random deal of that grade, from 1 (easy) to 5.
    grade: Grade | None = None
    #: The player's unfinished gauntlet game, or else their next.
    gauntlet: bool = False
    key: Key | None = None

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if sum(map(bool, (self.deal, self.daily, self.position, self.grade, self.gauntlet))) > 1:
            raise ValueError(_ONE_SOURCE())
        check_cells(self.variant, self.cells)
        if self.day and not self.daily:
            raise ValueError(_DAY_ALONE())
        if self.daily and self.cells is not None:
            raise ValueError(_DAILY_CELLS())
        if self.gauntlet and self.cells is not None:
            raise ValueError(_GAUNTLET_CELLS())
        return self


class SendOfflineGame(Request[Snapshot]):
    """Store a finished game that was played with no server. It is checked, and never ranked."""

    type: Literal["games.offline"] = "games.offline"
    #: A repeat with the same key gets the game that is already stored.
    key: Key
    variant: VariantKey = "freecell"
    cells: CellCount | None = None
    deal: DealNumber
    #: Each action, a space, the milliseconds since the one before, and a comma: `3a 1200,undo 90,`.
    log: Annotated[str, Field(max_length=40_000, pattern=_LOG)]

    @model_validator(mode="after")
    def _cells_fit(self) -> Self:
        check_cells(self.variant, self.cells)
        return self


class Action(Request[Ack]):
    game: Id
    seq: Seq

    @property
    def action(self) -> str:
        """The action as the game's log writes it."""
        return self.type


class Move(Action):
    """Move a card or a run."""

    type: Literal["move"] = "move"
    move: MoveText

    @property
    def action(self) -> str:
        return self.move


class Undo(Action):
    """Take back one move with its automatic moves."""

    type: Literal["undo"] = "undo"


class Restart(Action):
    """Return to the opening position. Clock and count go on."""

    type: Literal["restart"] = "restart"


class Pause(Action):
    """Stop the clock of a practice game, which makes it unranked."""

    type: Literal["pause"] = "pause"


class Unpause(Action):
    """Go on with a paused game."""

    type: Literal["unpause"] = "unpause"


class Resign(Action):
    """Give the game up."""

    type: Literal["resign"] = "resign"


class Resume(Request[Snapshot]):
    """Take up one's own game again, on any server."""

    type: Literal["resume"] = "resume"
    game: Id


class Watch(Request[Snapshot]):
    """Follow a game. `spoil` gives up the ranked attempt at a daily to see its cards."""

    type: Literal["watch"] = "watch"
    game: Id
    spoil: bool = False


class Unwatch(Request[Ok]):
    """Stop the events of a game that was started, resumed or watched."""

    type: Literal["unwatch"] = "unwatch"
    game: Id


class TimedAction(Model):
    action: str
    elapsed_ms: int


class Log(Message):
    """A game from its beginning: the action with `seq` n is the nth of `actions`."""

    type: Literal["log"] = "log"
    game: str
    variant: str
    #: As dealt, before automatic moves.
    start: Layout
    actions: list[TimedAction]


class GetLog(Request[Log]):
    """Read a game's log, which is `forbidden` to a viewer who may not see its cards."""

    type: Literal["log"] = "log"
    game: Id


class OpenGames(Message):
    """The player's unfinished games, newest first, without their boards."""

    type: Literal["games.open"] = "games.open"
    games: list[GameInfo]


class GetOpenGames(Request[OpenGames]):
    """List one's own unfinished games."""

    type: Literal["games.open"] = "games.open"
    limit: Annotated[int, Field(ge=1, le=200)] = 20

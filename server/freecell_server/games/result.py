"""A finished game with its standing: the record from which all boards can be rebuilt."""

from dataclasses import dataclass
from typing import Any, Literal

from freecell_server.games.record import GameRecord
from freecell_server.games.stored import StoredGame, finished_ms, is_played
from freecell_server.players.player import Player
from freecell_server.store.model import StoredModel
from freecell_words import Text


class Standing(StoredModel):
    """Whether a result counts. One that has always counted is stored as nothing at all."""

    state: Literal["counted", "held", "removed"] = "counted"
    #: For the player.
    reason: Text | None = None
    evidence: dict[str, Any] = {}

    @property
    def english_reason(self) -> str:
        return str(self.reason or "")


@dataclass(frozen=True, slots=True)
class Result:
    game: StoredGame
    #: Whose result it is now, which after a merge is not `record.player`.
    player: Player
    standing: Standing

    @property
    def record(self) -> GameRecord:
        return self.game.record

    @property
    def won(self) -> bool:
        return self.game.last.status == "won"

    @property
    def moves(self) -> int:
        return self.game.last.moves

    @property
    def elapsed_ms(self) -> int:
        return self.game.last.elapsed_ms

    @property
    def finished_ms(self) -> int:
        return finished_ms(self.game)

    @property
    def played(self) -> bool:
        return is_played(self.game)

    @property
    def counts(self) -> bool:
        """Whether it is a win that belongs on public boards."""
        in_good_standing = self.standing.state == "counted" and not self.player.banned
        return self.won and self.game.ranked and in_good_standing

    def stands_as(self, other: "Result") -> bool:
        """Whether nothing has changed between two readings of one result."""
        now, then = ((one.player, one.standing, one.game.ranked) for one in (self, other))
        return now == then

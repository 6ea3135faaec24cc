"""A finished game with its standing: the record from which all boards can be rebuilt."""

from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from freecell_server.games.record import GameRecord
from freecell_server.games.stored import StoredGame
from freecell_server.players.player import Player


class Standing(BaseModel):
    """Whether a result counts. One that has always counted is stored as nothing at all."""

    model_config = ConfigDict(frozen=True)

    state: Literal["counted", "held", "removed"] = "counted"
    #: In words for the player.
    reason: str = ""
    evidence: dict[str, Any] = {}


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
        return self.game.finished_ms

    @property
    def played(self) -> bool:
        """A practice game counts as played only from its first move."""
        return self.moves > 0 or not self.record.is_practice

    @property
    def counts(self) -> bool:
        """Whether it is a win that belongs on public boards."""
        in_good_standing = self.standing.state == "counted" and not self.player.banned
        return self.won and self.game.ranked and in_good_standing

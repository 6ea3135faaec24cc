"""What is fixed about a game from its start."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

from freecell_engine import Board, deal
from freecell_protocol.games import Layout
from freecell_server.store.keys.games import UNTOUCHED_LIFETIME_MS


class Secret(BaseModel):
    """Why a deal is hidden, and until when at the latest."""

    model_config = ConfigDict(frozen=True)

    #: `daily:VARIANT:DAY` or `race:ID`.
    id: str
    until_ms: int


class GameRecord(BaseModel):
    model_config = ConfigDict(frozen=True)

    id: str
    player: str
    variant: str
    origin: Literal["deal", "daily", "race", "position"]
    #: The true number, which `access.viewing` may keep from a viewer.
    deal: int | None = None
    position: Layout | None = None
    day: str | None = None
    race: str | None = None
    #: Set for any game on a secret deal, however it was started.
    secret: Secret | None = None
    started_ms: int
    deadline_ms: int

    @property
    def is_practice(self) -> bool:
        return self.origin in ("deal", "position")

    def start(self) -> Board:
        if self.position:
            return self.position.to_board(self.variant)
        return deal(self.deal or 0, self.variant)

    def expires_ms(self, seq: int) -> int:
        """When the game expires if it stays at `seq` actions."""
        if seq == 0 and self.is_practice:
            return min(self.deadline_ms, self.started_ms + UNTOUCHED_LIFETIME_MS)
        return self.deadline_ms

    def to_json(self) -> str:
        return self.model_dump_json(exclude_none=True)

"""What is fixed about a game from its start."""

from typing import Literal

from freecell_engine import VARIANTS, Board, deal
from freecell_protocol.games import Layout
from freecell_server.store.keys.games import UNTOUCHED_LIFETIME_MS
from freecell_server.store.model import StoredModel

#: Every variant with each number of cells that it allows, the usual one (None) first.
ALL_RULES: list[tuple[str, int | None]] = [(key, None) for key in VARIANTS] + [
    (key, cells)
    for key, one in VARIANTS.items()
    if one.fewer_cells
    for cells in reversed(range(one.cells))
]


def fewer_cells(variant: str, cells: int | None) -> int | None:
    """None for the usual number, however it was asked for."""
    return None if cells == VARIANTS[variant].cells else cells


def rules_key(variant: str, cells: int | None) -> str:
    """Games are compared, in statistics and on boards, only with those that have the same key."""
    return variant if fewer_cells(variant, cells) is None else f"{variant}-{cells}"


class Secret(StoredModel):
    """Which contest keeps a deal hidden, and until when at the latest."""

    #: The contest's kind, a colon and its id: `daily:VARIANT:DAY` or `race:ID`.
    id: str
    until_ms: int

    @property
    def contest(self) -> tuple[str, str]:
        kind, _, contest_id = self.id.partition(":")
        return kind, contest_id


class Terms(StoredModel):
    """What a game is played for, and what it allows. Whoever deals it sets them."""

    #: The contests that it is an entry in: kind -> id. A daily that is raced together has two.
    contests: dict[str, str] = {}
    #: What a hint costs: the ranking, the ranking once the player confirms, or it is refused.
    help: Literal["allowed", "confirm", "forbidden"] = "allowed"
    #: Undo and restart.
    undo: bool = True
    #: Whether it is part of its player's statistics.
    counted: bool = True
    #: Played with no server: it counts as played and won, and for no streak, best or board.
    offline: bool = False

    @property
    def practice(self) -> bool:
        """Nothing is at stake in a practice game until its first move."""
        return not self.contests


class GameRecord(StoredModel):
    id: str
    player: str
    variant: str
    #: None for the usual number.
    cells: int | None = None
    terms: Terms
    #: Where the cards came from. Like `day`, it names the game and decides nothing.
    origin: Literal["deal", "daily", "race", "duel", "position"]
    #: The true number, which `access.viewing` may keep from a viewer.
    deal: int | None = None
    position: Layout | None = None
    #: The day whose deal this is, in practice too.
    day: str | None = None
    #: Set for any game on a secret deal, however it was started.
    secret: Secret | None = None
    started_ms: int
    deadline_ms: int

    @property
    def race(self) -> str | None:
        return self.terms.contests.get("race")

    @property
    def rules(self) -> str:
        return rules_key(self.variant, self.cells)

    def start(self) -> Board:
        if self.position:
            return self.position.to_board(self.variant)
        return deal(self.deal or 0, self.variant, self.cells)

    def expires_ms(self, seq: int) -> int:
        """When the game expires if it stays at `seq` actions."""
        if seq == 0 and self.terms.practice:
            return min(self.deadline_ms, self.started_ms + UNTOUCHED_LIFETIME_MS)
        return self.deadline_ms

    def to_json(self) -> str:
        return self.model_dump_json(exclude_defaults=True)

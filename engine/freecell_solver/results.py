"""What the solver is given to spend, and what it answers."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from freecell_words import Text

Verdict: TypeAlias = Literal["winnable", "unwinnable", "unknown"]
ReasonKind: TypeAlias = Literal[
    "wins", "frees", "empties_column", "makes_place", "empties_cell", "uncovers"
]

MEBIBYTE = 2**20


@dataclass(frozen=True, slots=True)
class Budget:
    """When to give up. Only `seconds` can make two runs differ."""

    positions: int = 20_000_000
    seconds: float | None = None
    #: In bytes.
    memory: int = 256 * MEBIBYTE

    def __post_init__(self) -> None:
        if self.positions < 1:
            raise ValueError("A budget needs at least one position")
        if self.seconds is not None and not self.seconds >= 0:
            raise ValueError("A budget's seconds must be zero or more")
        if self.memory < MEBIBYTE:
            raise ValueError("A budget needs at least 1 MiB of memory")


@dataclass(frozen=True, slots=True)
class Solution:
    verdict: Verdict
    #: A winning line without its automatic moves; None unless the verdict is "winnable".
    moves: tuple[str, ...] | None
    #: How many positions the searches reached.
    positions: int
    #: Whether it is proved that no win has fewer moves.
    shortest: bool = False


@dataclass(frozen=True, slots=True)
class HintReason:
    """What a hinted move leads to along its line."""

    kind: ReasonKind
    #: Completes "This move ...", and names no pile: "frees the A♣ in 2 moves".
    text: str
    #: After how many moves of the line it has happened, the hinted one included.
    moves: int
    #: The card that it is about, and the pile where that lies now or which is emptied.
    card: str | None
    pile: str | None
    #: The whole sentence, for a reader of any language.
    sentence: Text


@dataclass(frozen=True, slots=True)
class Hint:
    verdict: Verdict
    #: The start of a winning line, or with "unknown" just a sensible move. None if lost or won.
    move: str | None
    #: From a lost position, how many undos reach one that is proved winnable, if any do.
    undos: int | None
    #: Given with every move that starts a winning line.
    reason: HintReason | None = None


@dataclass(frozen=True, slots=True)
class Rating:
    verdict: Verdict
    #: The length of the shortest line found; None unless the verdict is "winnable".
    par: int | None
    #: From 1 (easy) to 5, among the deals of the same game; None unless "winnable".
    grade: int | None
    #: Whether it is proved that no win has fewer moves than par.
    shortest: bool = False

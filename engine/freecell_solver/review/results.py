"""What a review says. A `seq` counts actions as the protocol does: 0 is the opening position."""

from dataclasses import dataclass

from freecell_solver.results import Verdict


@dataclass(frozen=True, slots=True)
class Assessment:
    """The position after action `seq`."""

    seq: int
    #: None for the opening position.
    action: str | None
    #: The game's move count so far.
    moves: int
    verdict: Verdict
    #: The length of the shortest win found from here; None unless "winnable".
    needed: int | None
    #: Whether it is proved that no win from here is shorter.
    shortest: bool


@dataclass(frozen=True, slots=True)
class LosingMove:
    """A move that was not taken back, from a position proved winnable to one proved lost."""

    seq: int
    move: str
    #: A move that would have kept the game alive, and the win that it begins.
    instead: str
    line: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Detour:
    """The actions from `first_seq` to `last_seq`, which made the game `cost` moves longer."""

    first_seq: int
    last_seq: int
    cost: int
    #: The shortest win found from the position before `first_seq`.
    line: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class WastefulFinish:
    """After action `seq` the player took `taken` moves to win, where `moves` are the fewest."""

    seq: int
    taken: int
    moves: int


@dataclass(frozen=True, slots=True)
class Review:
    won: bool
    moves: int
    #: None unless the solver won the deal.
    par: int | None
    #: Whether it is proved that no win has fewer moves than par.
    shortest: bool
    #: Par over moves, for a won game. It is above 1 if the player beat par.
    efficiency: float | None
    #: Indexed by `seq`.
    assessments: tuple[Assessment, ...]
    losing_move: LosingMove | None
    #: At most three, the costliest first.
    detours: tuple[Detour, ...]
    #: The point of a won game that makes the best puzzle, if the finish wasted any move.
    finish: WastefulFinish | None

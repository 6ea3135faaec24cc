"""What is stored of puzzles, and of a player's progress in them."""

from functools import cached_property
from typing import Literal, TypeAlias

from freecell_engine import Board
from freecell_protocol.games import Layout
from freecell_server.games.result import Standing
from freecell_server.puzzles.rating import Skill
from freecell_server.store.model import StoredModel

Origin: TypeAlias = Literal["rated", "daily", "rush", "own"]


class StoredPuzzle(StoredModel):
    id: str
    variant: str
    origin: Origin
    layout: Layout
    #: A shortest win.
    line: list[str]
    #: The first estimate. The rating that attempts change is its score in the pool.
    rating: int
    #: The obvious moves solve it.
    for_beginners: bool = False
    day: str | None = None

    @cached_property
    def board(self) -> Board:
        return self.layout.to_board(self.variant)


class Attempt(StoredModel):
    #: The id of the player who began it, a dash, and a number. A merge keeps it.
    id: str
    puzzle: str
    variant: str
    origin: Origin
    day: str | None
    #: The puzzle's rating when the attempt began.
    rating: int
    rated: bool = False
    #: The puzzle was missed some days ago, and has come back unrated.
    returning: bool = False
    #: The id of the rush that it is part of.
    rush: str | None = None
    #: A puzzle from the player's own game is kept nowhere else.
    own: StoredPuzzle | None = None
    played: list[str] = []
    state: Literal["playing", "solved", "missed"] = "playing"
    #: Its last move was a wrong one. An attempt can also be missed without a move.
    went_wrong: bool = False
    #: The player's rating when the attempt began, and what its end changed.
    players_rating: int
    change: int = 0

    @property
    def over(self) -> bool:
        return self.state != "playing"


class Rush(StoredModel):
    variant: str
    day: str
    #: How many the player had begun on that day before it. The one numbered 0 is ranked.
    number: int
    started_ms: int
    #: A declared bot's is never held.
    bot: bool = False
    #: For each puzzle that is over, whether it was solved.
    results: list[bool] = []
    #: When the last puzzle was solved, and the moves of all that were.
    last_solved_ms: int | None = None
    solved_moves: int = 0
    finished: bool = False
    #: The player's best when it began.
    best_before: int = 0
    standing: Standing = Standing()

    @property
    def name(self) -> str:
        """What tells it from the player's other rushes."""
        return rush_name(self.variant, self.day, self.number)

    @property
    def solved(self) -> int:
        return sum(self.results)

    @property
    def missed(self) -> int:
        return len(self.results) - self.solved

    @property
    def elapsed_ms(self) -> int:
        """Up to the last puzzle that was solved."""
        return (self.last_solved_ms or self.started_ms) - self.started_ms

    @property
    def score(self) -> int:
        return self.solved if self.finished and self.standing.state == "counted" else 0


def rush_name(variant: str, day: str, number: int) -> str:
    return f"rush.{variant}.{day}.{number}"


class DailyTries(StoredModel):
    day: str
    tries: int = 0
    solved: bool = False


class Progress(StoredModel):
    """One player's puzzle state. Each dict is keyed by variant."""

    skills: dict[str, Skill] = {}
    #: The recent attempts, oldest first.
    attempts: list[Attempt] = []
    attempts_begun: int = 0
    dailies: dict[str, DailyTries] = {}
    #: The latest rush, and the best score of all.
    rushes: dict[str, Rush] = {}
    best_rushes: dict[str, int] = {}
    #: They have solved a puzzle or have a rating, and so have something to lose.
    has_results: bool = False

    def skill(self, variant: str) -> Skill:
        return self.skills.get(variant) or Skill()

"""Questions for the server's solver. A verdict is winnable, unwinnable or unknown."""

from typing import Literal, Self

from pydantic import model_validator

from freecell_protocol.base import Message, Model, Request
from freecell_protocol.fields import CellCount, DealNumber, Id, VariantKey, check_cells
from freecell_words import Phrase, Text

_ONE_SUBJECT = Phrase("invalid.par_subject", "Give one of `deal`, `daily` and `game`")
_CELLS_WITH_DEAL = Phrase("invalid.par_cells", "`cells` goes with `deal`")


class HintReason(Model):
    """What a hinted move leads to, `moves` into its line. `text` completes "This move ..."."""

    #: wins, frees, empties_column, makes_place, empties_cell or uncovers.
    kind: str
    text: str
    #: The same as a whole sentence, in any language.
    sentence: Text
    moves: int
    card: str | None
    #: Where the card lies now, or the pile that is emptied.
    pile: str | None


class Hint(Message):
    """What to play after action `seq`. With the verdict unknown, the move is only a guess."""

    type: Literal["hint"] = "hint"
    verdict: str
    move: str | None
    #: From a lost position, how many undos lead back to one that can be won.
    undos: int | None
    seq: int
    ranked: bool
    reason: HintReason | None


class GetHint(Request[Hint]):
    """Ask for a move, which makes the game unranked. A ranked daily needs `unrank`."""

    type: Literal["hint"] = "hint"
    game: Id
    unrank: bool = False


class Outlook(Message):
    """Whether the position after action `seq` can still be won."""

    type: Literal["outlook"] = "outlook"
    verdict: str
    seq: int
    ranked: bool


class GetOutlook(Request[Outlook]):
    """Ask for the verdict alone. Any ranked game needs `unrank`."""

    type: Literal["outlook"] = "outlook"
    game: Id
    unrank: bool = False


class Par(Message):
    """A deal's verdict, the solver's shortest line in moves, and a grade from 1 (easy) to 5."""

    type: Literal["par"] = "par"
    verdict: str
    par: int | None
    grade: int | None
    #: Whether it is proved that no win has fewer moves than par.
    shortest: bool


class GetPar(Request[Par]):
    """Ask about a numbered deal, today's daily or the deal of a game. Costs no ranking."""

    type: Literal["par"] = "par"
    variant: VariantKey = "freecell"
    deal: DealNumber | None = None
    daily: bool = False
    game: Id | None = None
    #: With `deal`.
    cells: CellCount | None = None

    @model_validator(mode="after")
    def _one_subject(self) -> Self:
        if (self.deal is not None) + self.daily + (self.game is not None) != 1:
            raise ValueError(_ONE_SUBJECT())
        check_cells(self.variant, self.cells)
        if self.cells is not None and self.deal is None:
            raise ValueError(_CELLS_WITH_DEAL())
        return self

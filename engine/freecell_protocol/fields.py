"""Field types that several requests use, with their limits."""

from datetime import date
from typing import Annotated

from pydantic import AfterValidator, Field

from freecell_engine import MAX_DEAL, VARIANTS
from freecell_engine.notation import MOVE_PATTERN
from freecell_engine.variants import find_variant
from freecell_words import Phrase

_FAR_YEAR = Phrase("invalid.year", "The year must be from 2000 to 2999")

_FIXED_CELLS = Phrase(
    "invalid.fixed_cells",
    "{game} is always played with {count} cell",
    plural="{game} is always played with {count} cells",
)
_NO_SUCH_DAY = Phrase("invalid.day", "There is no such day as {day}")

#: The largest integer that every client, JavaScript included, holds exactly.
MAX_INTEGER = 2**53 - 1


def _known_variant(key: str) -> str:
    return find_variant(key).key


def check_cells(variant: str, cells: int | None) -> None:
    """For the validator of a request that takes `cells`."""
    game = find_variant(variant)
    if cells is not None and not game.fewer_cells:
        raise ValueError(_FIXED_CELLS(game=game.title, count=game.cells))


def _real_day(day: str) -> str:
    try:
        year = date.fromisoformat(day).year
    except ValueError:
        raise ValueError(_NO_SUCH_DAY(day=day)) from None
    if not 2000 <= year <= 2999:
        raise ValueError(_FAR_YEAR())
    return day


Id = Annotated[str, Field(max_length=100)]
Key = Annotated[str, Field(min_length=1, max_length=200)]
Name = Annotated[str, Field(max_length=200)]
#: A site's origin, as a browser's `location.origin` gives it.
SiteAddress = Annotated[str, Field(max_length=100, pattern=r"^https?://[a-z0-9.:\[\]-]+$")]
Seq = Annotated[int, Field(ge=0, le=MAX_INTEGER)]
CellCount = Annotated[int, Field(ge=0, le=4)]
Grade = Annotated[int, Field(ge=1, le=5)]
DealNumber = Annotated[int, Field(ge=1, le=MAX_DEAL)]
MoveText = Annotated[str, Field(pattern=f"^{MOVE_PATTERN}$")]
Day = Annotated[str, Field(pattern=r"^[0-9]{4}-[0-9]{2}-[0-9]{2}$"), AfterValidator(_real_day)]
VariantKey = Annotated[
    str,
    Field(max_length=20, json_schema_extra={"enum": [*VARIANTS]}),
    AfterValidator(_known_variant),
]

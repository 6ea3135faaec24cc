"""The sentences that are stored with a standing, and in the log of rulings."""

from freecell_words import Phrase, Text

TOO_FAST = Phrase("held.pace", "It was played faster than a person can move cards.")
UNPLANNED_RUSH = Phrase(
    "held.unplanned_rush", "Its puzzles were solved in less time than a person needs to plan them."
)
NEAR_PAR = Phrase(
    "held.par",
    "It is near par, in less time than a person needs to plan such a line on a new deal.",
)
LIKE_SOLVER = Phrase("held.like_solver", "Its moves largely repeat the solver's.")
LIKE_FINISHER = Phrase("held.like_finisher", "Its moves largely repeat an earlier finisher's.")
ALIKE_AGAIN = Phrase(
    "held.alike_again", "Its moves largely repeat another line, as did those of your previous wins."
)
SELF_CLEARED = Phrase("held.self_cleared", "It was cleared by the account that it now belongs to.")

#: By the state in which a ruling found the result.
WAS_STANDING = {
    "counted": Phrase("log.was_counted", "was counted. {reason}"),
    "held": Phrase("log.was_held", "was held. {reason}"),
    "removed": Phrase("log.was_removed", "was removed. {reason}"),
}
WAS_NAMED = Phrase("log.was_named", "was {name}")
CLUB_WAS_NAMED = Phrase("log.club_was_named", "It was named {name}")
CLOCK_MOVED = Phrase("log.clock_moved", "{seconds} s")

_TYPED = Phrase("ruling.typed", "{words}")


def typed(words: str) -> Text | None:
    """A moderator's own words, which stay as they are in every language."""
    return _TYPED(words=words.strip()) if words.strip() else None

"""How hard a run's deals are, and how long each may take. No I/O."""

from bisect import bisect_right

from freecell_server.store.keys.tags import DAY_MS

#: A game expires after this, so that walking away from a bad deal does not keep a run alive.
LIMIT_MS = DAY_MS

#: The number of a run's first deal of each grade.
_FIRST_OF_GRADE = (1, 3, 6, 10, 15)


def grade_of(number: int) -> int:
    return bisect_right(_FIRST_OF_GRADE, number)

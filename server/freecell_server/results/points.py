"""Contest points, for one deal in a club or a tournament. No I/O."""

#: What the fastest win scores. Any slower one scores less.
MOST_POINTS = 100


def contest_points(own_ms: int, best_ms: int) -> int:
    """For a win that counts, where `best_ms` is the fastest such win. Anything else scores 0."""
    return MOST_POINTS if own_ms <= best_ms else 50 + 50 * best_ms // own_ms

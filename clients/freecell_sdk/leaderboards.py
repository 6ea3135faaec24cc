"""Leaderboards, statistics and ghosts."""

from freecell_sdk.games import Games


class Leaderboards(Games):
    pass

"""Live races and quick match."""

from freecell_sdk.games import Games


class Races(Games):
    pass

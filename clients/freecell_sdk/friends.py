"""Friends, presence, privacy and reactions."""

from freecell_sdk.games import Games


class Friends(Games):
    pass

"""Replays, reviews and pasted text."""

from freecell_sdk.games import Games


class Replays(Games):
    pass

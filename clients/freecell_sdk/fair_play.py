"""Held results and reports."""

from freecell_sdk.games import Games


class FairPlay(Games):
    pass

"""Names, accounts and invitations."""

from freecell_sdk.games import Games


class Players(Games):
    pass

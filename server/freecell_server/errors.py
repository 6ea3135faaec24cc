"""Failures that the operator, not a player, must hear about."""


class StartupError(Exception):
    """The server cannot start. The message is one line that says what to do."""

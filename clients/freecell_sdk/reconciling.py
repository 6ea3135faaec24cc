"""Reconciling a player's line of actions with the server's.

The browser has the same rule, and both are tested against tests/vectors/reconciling.jsonl.
"""

from typing import NamedTuple


class Reconciliation(NamedTuple):
    line: list[str]
    dropped: list[str]
    #: Why they were dropped: the status of a game that is over, played_on or refused.
    cause: str | None


def reconcile(
    own: list[str], stored: list[str], status: str, refused: int | None
) -> Reconciliation:
    """Where the lines differ the server's wins. What it lacks is sent, even if once acknowledged.

    `status` is the stored game's, and `refused` the `seq` of an action that it would not take.
    """
    pairs = enumerate(zip(own, stored, strict=False))
    forks = (index for index, (mine, theirs) in pairs if mine != theirs)
    agreed = next(forks, min(len(own), len(stored)))
    if status != "playing":
        line, kept, cause = stored, agreed, status
    elif agreed < len(stored):
        line, kept, cause = stored, agreed, "played_on"
    else:
        kept = refused - 1 if refused is not None and refused > agreed else len(own)
        line, cause = own[:kept], "refused"
    return Reconciliation(list(line), own[kept:], cause if own[kept:] else None)

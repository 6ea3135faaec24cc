"""Redo, which a game's log is enough to work out."""

from collections.abc import Iterable


def move_to_redo(actions: Iterable[str]) -> str | None:
    made: list[str] = []
    undone: list[str] = []
    for action in actions:
        if action == "undo":
            undone.append(made.pop())
        elif action == "restart":
            made, undone = [], []
        elif action not in ("pause", "unpause"):
            made.append(action)
            undone = undone[:-1] if undone[-1:] == [action] else []
    return undone[-1] if undone else None

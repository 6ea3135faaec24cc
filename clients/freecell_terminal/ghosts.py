"""Earlier finishers beside the table, each as far as they had come at the game's present time."""

from rich.text import Text
from textual.widget import Widget

from freecell_engine.wording import duration
from freecell_protocol.ghosts import Ghost
from freecell_terminal.bars import progress
from freecell_terminal.dealing import OwnGame
from freecell_terminal.drawing import GOLD, MUTED

_ROLES = {"best": "Your best", "leader": "Leader", "median": "Median"}


class GhostPanel(Widget):
    DEFAULT_CLASSES = "panel"

    def __init__(self, game: OwnGame, ghosts: list[Ghost]) -> None:
        super().__init__()
        self._game = game
        self._ghosts = ghosts

    def render(self) -> Text:
        now, width = self._game.elapsed_ms, self.size.width
        lines = [Text("Ghosts", MUTED), Text(), Text("You", f"bold {GOLD}")]
        lines.append(progress(self._game.solved, width))
        for ghost in self._ghosts:
            name = Text(_ROLES.get(ghost.role, ghost.name))
            name.truncate(width, overflow="ellipsis")
            solved = next((solved for at, solved in reversed(ghost.course) if at <= now), 0)
            won = Text(f"  won in {duration(ghost.elapsed_ms, tenths=True)}")
            lines += [name, won if now >= ghost.elapsed_ms else progress(solved, width)]
        return Text("\n", no_wrap=True).join(lines)

"""The server's eight rivals, and Race now."""

from freecell_protocol.races import GetRivals, RaceNow, Rival, Rivals

__all__ = ["GetRivals", "RaceNow", "Rival", "Rivals"]

"""The FreeCell Arena server. It has no public names: run it with `freecell serve`."""

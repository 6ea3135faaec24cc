"""The terminal client behind `freecell play` and `freecell watch`. It has no public names."""

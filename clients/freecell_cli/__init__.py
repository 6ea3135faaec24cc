"""The `freecell` command. It has no public names."""

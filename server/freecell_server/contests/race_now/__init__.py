"""A race at once, against recorded wins and rivals near the player's pace."""

"""Puzzles: rated, daily, against the clock, and from one's own games."""

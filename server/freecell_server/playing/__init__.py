"""The requests that start, play and watch a game."""

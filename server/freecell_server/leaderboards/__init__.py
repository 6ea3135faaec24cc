"""Leaderboards, statistics and ghosts: projections of results."""

"""Leaderboards: projections of results and ratings."""

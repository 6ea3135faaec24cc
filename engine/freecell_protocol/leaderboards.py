"""Leaderboards, statistics and ghosts."""

"""Clubs: a group's own league on the daily deal."""

"""Replays, reviews and pasted text."""

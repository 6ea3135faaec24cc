"""Exports, reviews and pasted text."""

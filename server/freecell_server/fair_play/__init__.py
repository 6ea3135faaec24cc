"""Holding doubtful results, reports and moderation."""

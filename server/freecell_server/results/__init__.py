"""Finished games: judged once, archived, and projected onto boards and statistics."""

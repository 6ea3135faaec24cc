"""Live races: lobby, countdown, progress, places and rematch."""

"""Who is playing: players, their names and their tokens."""

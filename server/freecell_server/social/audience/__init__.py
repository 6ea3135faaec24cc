"""How many watch a game, and their reactions."""

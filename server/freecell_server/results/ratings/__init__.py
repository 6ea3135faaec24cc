"""Each player's rating in each game, from quick matches."""

"""Each player's results in summary, and their profile."""

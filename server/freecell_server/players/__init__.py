"""Who is playing: guests, names, tokens and accounts."""

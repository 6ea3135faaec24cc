"""Finding an opponent near one's rating."""

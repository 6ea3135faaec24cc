"""Friends, presence, privacy and reactions."""

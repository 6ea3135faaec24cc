"""Friends, presence, and who may watch."""

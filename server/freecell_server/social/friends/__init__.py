"""Friends, challenges, and who may watch."""

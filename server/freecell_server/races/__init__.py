"""Live races, quick match and ratings."""

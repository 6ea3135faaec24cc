"""Live races and quick match."""

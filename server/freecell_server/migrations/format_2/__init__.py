"""From release 1.0 to 1.1."""

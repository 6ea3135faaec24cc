"""From release 1.1 to 1.2."""

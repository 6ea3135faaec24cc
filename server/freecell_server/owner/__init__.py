"""The owner of a server: claiming it, its settings, its use and its health."""

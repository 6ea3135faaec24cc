"""The browser client: its static files, and the replies that serve them. No public names."""

__all__: list[str] = []

"""The Redis that the server runs for itself when it is given no URL."""

from freecell_server.store.embedded.folder import FolderInUse
from freecell_server.store.embedded.server import embedded_redis, shared_redis

__all__ = ["FolderInUse", "embedded_redis", "shared_redis"]

"""The server's way to Redis: pipelined commands, scripts and subscriptions."""

from freecell_server.store.errors import StoreUnavailable
from freecell_server.store.script import Script
from freecell_server.store.store import Store
from freecell_server.store.subscriptions import Subscription

__all__ = ["Script", "Store", "StoreUnavailable", "Subscription"]

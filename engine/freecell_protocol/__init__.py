"""The messages that clients and server exchange, one module for each topic."""

from freecell_protocol.base import Message, Request

__all__ = ["Message", "Request"]

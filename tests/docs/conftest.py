from tests.support.clients import clients, link

__all__ = ["clients", "link"]

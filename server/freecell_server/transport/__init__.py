"""Sockets, HTTP and limits. It knows messages, and nothing of games."""

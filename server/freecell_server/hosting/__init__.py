"""Turns the server into a running program: sockets, processes, signals, logs and metrics."""

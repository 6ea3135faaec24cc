"""Boards and solutions as text: what we write, and the many forms that people bring."""

"""Held results and reports."""

"""Posting a club's results to its chat."""

"""Posting a club's results to its Slack or Discord channel."""

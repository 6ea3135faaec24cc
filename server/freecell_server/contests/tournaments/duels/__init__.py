"""Duels: any-time tournaments between a challenger, who is the host, and one other player."""

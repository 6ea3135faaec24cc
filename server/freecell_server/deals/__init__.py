"""Which cards are dealt: the daily, winnable deals, and par."""

"""Bringing stored data up to date. Old formats are known here and nowhere else."""

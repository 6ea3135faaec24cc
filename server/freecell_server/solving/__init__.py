"""What other features ask of the solver: winnable deals, and par."""

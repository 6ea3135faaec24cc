"""The solver in the server: winnable deals, hints and par."""

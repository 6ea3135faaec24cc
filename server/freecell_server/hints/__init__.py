"""What the solver tells a player: a hint, the outlook, and par."""

"""Players against each other, one folder for each kind of contest."""

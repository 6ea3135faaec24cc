class StoreUnavailable(Exception):
    """Redis cannot serve us now. Whether the command took effect is unknown."""

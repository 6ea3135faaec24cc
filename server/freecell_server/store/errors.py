ACL_ADVICE = "Give this Redis user the ACL that docs/scaling.md lists"


class StoreUnavailable(Exception):
    """Redis cannot serve us now. Whether the command took effect is unknown."""

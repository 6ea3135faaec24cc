from freecell_protocol.base import Model
from freecell_protocol.catalogue import MESSAGES


def descendants(kind):
    return {kind}.union(*map(descendants, kind.__subclasses__()))


def test_the_server_gives_every_field():
    """A default would let it forget one, and would make that field optional for every client."""
    kinds = {one for one in descendants(Model) if one.__module__.startswith("freecell_protocol")}
    assert kinds > set(MESSAGES.values())
    optional = [
        f"{kind.__name__}.{name}"
        for kind in kinds
        for name, field in kind.model_fields.items()
        if name != "type" and not field.is_required()
    ]
    assert optional == []

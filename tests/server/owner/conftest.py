import pytest

from freecell_server.owner.claiming import name_owner
from tests.support.players import PASSWORD


@pytest.fixture
def own(join):
    """`await own(server)` gives a connection of its owner's."""

    async def own(server):
        wire = await join(server, name="Olga")
        await wire.ok("account.claim", password=PASSWORD)
        await name_owner(server.arena, wire.id)
        return wire

    return own

import pytest

from tests.support.players import PASSWORD


@pytest.fixture
async def ann(server, join):
    """A connection to a claimed account."""
    wire = await join(server, name="Ann")
    wire.recovery_code = (await wire.ok("account.claim", password=PASSWORD))["recovery_code"]
    return wire


@pytest.fixture
def sign_in(server, join):
    """Signs a connection in as Ann, and gives the connection that follows it."""

    async def sign_in(wire, on=server):
        signed_in = await wire.ok("account.sign_in", name="Ann", password=PASSWORD)
        return await join(on, token=signed_in["token"])

    return sign_in

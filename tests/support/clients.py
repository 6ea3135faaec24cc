"""Fixtures for tests that use the SDK. A conftest imports the ones that it wants."""

from contextlib import AsyncExitStack

import pytest

from freecell_sdk import connect
from tests.support.slow_link import slow_link


@pytest.fixture
async def clients(redis):
    """`await clients(server, **options)` gives an SDK client."""
    async with AsyncExitStack() as stack:
        yield lambda server, **options: stack.enter_async_context(connect(server.url, **options))


@pytest.fixture
async def link(server):
    """A way to the server that can be slowed and cut."""
    async with slow_link(server.url) as link:
        yield link

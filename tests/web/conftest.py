import pytest

from tests.support.browser import Visitors, chromium


@pytest.fixture(scope="session")
async def browser():
    async with chromium() as launched:
        yield launched


@pytest.fixture
async def visitors(browser):
    visitors = Visitors(browser)
    yield visitors
    errors = visitors.errors()
    await visitors.close()
    assert not errors, "\n".join(errors)

import pytest

from tests.support.browser import Visitors, chromium, spare_pixels


@pytest.fixture(scope="session")
async def browser():
    async with chromium("--disable-gpu", "--disable-software-rasterizer") as launched:
        yield launched


@pytest.fixture
async def visitors(browser):
    visitors = Visitors(browser, spare_pixels)
    yield visitors
    errors = visitors.errors()
    await visitors.close()
    assert not errors, "\n".join(errors)

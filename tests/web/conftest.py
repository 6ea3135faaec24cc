import pytest

from tests.support.browser import Visitors, chromium


@pytest.fixture(scope="session")
async def browser():
    no_gpu = ("--disable-gpu", "--disable-software-rasterizer")
    # A page lives for seconds, too few to repay the optimising of its scripts.
    async with chromium(*no_gpu, "--js-flags=--no-turbofan --no-maglev") as launched:
        yield launched


@pytest.fixture
async def visitors(browser):
    visitors = Visitors(browser, thrifty=True)
    yield visitors
    errors = visitors.errors()
    await visitors.close()
    assert not errors, "\n".join(errors)

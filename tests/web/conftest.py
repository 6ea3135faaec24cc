import pytest

from tests.support.browser import Visitors, chromium


@pytest.fixture(scope="session")
async def browser():
    no_gpu = ("--disable-gpu", "--disable-software-rasterizer")
    # A page lives for seconds, too few to repay the optimising of its scripts.
    no_optimising = "--js-flags=--no-turbofan --no-maglev"
    # Without this feature, a navigation reuses its frame, which saves a twentieth of the work.
    async with chromium(*no_gpu, no_optimising, disabled=["RenderDocument"]) as launched:
        yield launched


@pytest.fixture
async def visitors(browser):
    visitors = Visitors(browser, thrifty=True)
    yield visitors
    errors = visitors.errors()
    await visitors.close()
    assert not errors, "\n".join(errors)

import pytest

from freecell_protocol.games import Layout
from tests.support.redis_servers import redis_server
from tests.support.servers import local_server
from tests.support.slow_link import slow_link
from tests.support.table import table
from tests.support.wire import Wire

#: Waits for what a table fetches once its cards are dealt, to go on without the server.
FETCHED_AHEAD = """async () => {
    const { src } = document.querySelector("script[src]");
    await import(new URL("tools.js", src));
}"""


@pytest.fixture(scope="module")
async def site():
    """One server for a file's tests. It must not outlive them, or others would see its work."""
    with redis_server() as redis:
        async with local_server(redis.url) as server:
            yield server


@pytest.fixture
async def player(site):
    """The player whose games `sit` opens, on a connection of the test's."""
    wire = await Wire.open(site.url)
    await wire.hello()
    yield wire
    await wire.close()


@pytest.fixture
def sit(site, player, visitors):
    """`await sit(where)` gives a page at a table; `where` is a path or a position."""

    async def sit(where, *, url=site.url, stored=None, reduced_motion="reduce", **options):
        if not isinstance(where, str):
            layout = Layout.of(where).model_dump()
            where = (
                f"/game/{(await player.start(variant=where.variant.key, position=layout))['id']}"
            )
        stored = {"token": player.token, **(stored or {})}
        page = await visitors.open(
            url + where, stored=stored, reduced_motion=reduced_motion, **options
        )
        await table(page).wait_for()
        if url != site.url:  # a link, which the test may cut
            await page.evaluate(FETCHED_AHEAD)
        return page

    return sit


@pytest.fixture
async def link(site, visitors):
    visitors.tolerate_outage()
    async with slow_link(site.url) as link:
        yield link

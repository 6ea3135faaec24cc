import pytest

from freecell_sdk.reconciling import reconcile
from freecell_server.store.keys import games as keys
from tests.support.vectors import RECONCILING
from tests.support.waiting import eventually


@pytest.mark.parametrize("case", RECONCILING, ids=lambda case: case["case"])
def test_lines_are_settled_as_the_table_says(case):
    settled = reconcile(case["own"], case["stored"], case["status"], case["refused"])
    assert settled == (case["line"], case["dropped"], case["cause"])


async def test_moves_that_the_store_has_lost_are_sent_again(server, link, clients, redis):
    client = await clients(link)
    game = await client.start(1)
    game.play("1a")
    await game.stored()
    names = [keys.game(game.id), keys.log(game.id)]
    replica = {name: redis.client.dump(name) for name in names if redis.client.exists(name)}
    game.play("2b")
    await game.stored()

    link.cut()
    await eventually(lambda: not client.online)
    for name, value in replica.items():
        redis.client.restore(name, 0, value, replace=True)
    game.play("3c")
    link.mend()
    await game.stored()
    assert [entry.action for entry in (await client.log(game.id)).actions] == ["1a", "2b", "3c"]

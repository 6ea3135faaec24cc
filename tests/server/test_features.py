import importlib
import pkgutil

from pydantic import BaseModel

import freecell_server
from freecell_server import app
from freecell_server.results.ratings.ledger import give
from freecell_server.results.ratings.skill import Skill, SkillChange
from tests.support.players import PASSWORD, jobs_done
from tests.support.results import column, finish


async def test_features_work_when_installed_in_the_opposite_order(servers, join, monkeypatch):
    monkeypatch.setattr(app, "FEATURES", app.FEATURES[::-1])
    server = await servers()
    ann, guest = await join(server, name="Ann"), await join(server)
    await ann.ok("account.claim", password=PASSWORD)
    await finish(server, guest.id, day=server.arena.today())
    change = SkillChange(before=Skill(), after=Skill(mu=Skill().mu + 1))
    await give(server.arena, guest.id, "freecell", "a race", server.clock.now(), change)
    assert await column(ann, "daily") == [guest.id]

    await guest.ok("account.sign_in", name="Ann", password=PASSWORD)
    await jobs_done(server)
    for board in ("daily", "week", "streak", "rating"):
        assert await column(ann, board) == [ann.id]


def test_every_stored_model_keeps_fields_that_it_does_not_know():
    found = pkgutil.walk_packages(freecell_server.__path__, "freecell_server.")
    modules = [importlib.import_module(one.name) for one in found]
    models = {
        value
        for module in modules
        for value in vars(module).values()
        if isinstance(value, type) and issubclass(value, BaseModel)
        if value.__module__ == module.__name__ and "env_prefix" not in value.model_config
    }
    assert len(models) > 10
    assert [one for one in models if one.model_config.get("extra") != "allow"] == []

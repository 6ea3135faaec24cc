import inspect
import pkgutil
import re
from importlib import import_module

import freecell_server
from freecell_server.pages.about import KEPT
from freecell_server.store import keys
from freecell_server.store.keys.tags import DAY_MS, HOUR_MS
from freecell_server.transport.limits import Allowance


def test_the_privacy_page_speaks_for_every_module_of_keys():
    spoken_for = {module.__name__ for one in KEPT for module in one.keys}
    modules = {one.name for one in pkgutil.iter_modules(keys.__path__, f"{keys.__name__}.")}
    assert modules - spoken_for == {f"{keys.__name__}.tags"}, "add a `Kept` to pages/about.py"


def test_counters_last_no_longer_than_the_privacy_page_says():
    found = pkgutil.walk_packages(freecell_server.__path__, "freecell_server.")
    modules = [import_module(one.name) for one in found]
    source = "".join(inspect.getsource(module) for module in modules)
    by_address = set(re.findall(r"spend\((\w+), [^)]*address", source))
    allowances = [
        (name, one)
        for module in modules
        for name, one in vars(module).items()
        if isinstance(one, Allowance)
    ]
    assert by_address
    for name, allowance in allowances:
        assert allowance.window_ms <= (HOUR_MS if name in by_address else DAY_MS), name


async def test_a_private_site_tells_strangers_who_runs_it_and_no_more(servers):
    server = await servers(invite_only=True, site_name="Oak <Street>", contact="oak@cards.example")
    site = (await server.get("/api/site")).json
    assert (site["name"], site["contact"]) == ("Oak <Street>", "oak@cards.example")
    assert "anyone" not in str(site["kept"]).lower()
    assert "<title>Oak &lt;Street&gt;</title>" in (await server.get("/about")).text
    assert (await server.get("/api/daily")).status == 401

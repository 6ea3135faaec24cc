import gzip
import json
import re
import struct
from html.parser import HTMLParser

import pytest
from freecell_web.bundles import make_bundles, needed_files
from freecell_web.routes import ROUTES
from freecell_web.sources import STATIC, read_sources, slimmed

from freecell_engine import VARIANTS
from freecell_web import offline
from freecell_web.site import Preview, Site

ORIGIN = "https://cards.example"


@pytest.fixture(scope="module")
def site():
    return Site()


def tags_of(reply):
    tags = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: tags.append({"tag": tag, **dict(attributes)})
    parser.feed(reply.body.decode())
    return tags


def linked_files(site, path):
    tags = tags_of(site.page(path, Preview(), ORIGIN))
    return [address for tag in tags if (address := tag.get("href") or tag.get("src"))]


@pytest.mark.parametrize("path", ["/", "/daily", "/daily/", "/deal/617", "/player/Zo%C3%AB"])
def test_pages_are_known(site, path):
    assert site.is_page(path)


@pytest.mark.parametrize(
    "path", ["//", "/dailyx", "/daily\n", "/deal/1/2", "/game/", "/api/", "/ws"]
)
def test_other_paths_are_not_pages(site, path):
    assert not site.is_page(path)


@pytest.mark.parametrize("route", ROUTES, ids=lambda route: route.path)
def test_every_route_preloads_its_module_and_links_only_files_that_exist(site, route):
    files = linked_files(site, route.path)
    assert [file for file in files if site.asset(file) is None] == []
    assert any(f'"{route.module}": () =>'.encode() in site.asset(file).body for file in files)


@pytest.mark.parametrize("path", ["/", "/daily", "/deal/617"])
def test_a_first_visit_needs_few_files_and_leaves_room_in_its_budget(site, path):
    files = {*linked_files(site, path), "/static/brand/young-serif.woff2"}
    replies = [site.page(path, Preview(), ORIGIN, "gzip")]
    replies += [site.asset(file, "gzip") for file in files]
    assert len(replies) <= 8
    assert sum(len(reply.body) for reply in replies) < 100_000


def test_the_copy_for_playing_offline_has_all_that_it_lists_and_fits_the_budget_too(site):
    release = json.loads(re.search(rb"RELEASE = (.*);", site.service_worker("Arena").body)[1])
    assert all(any(file.endswith(name) for file in release["files"]) for name in offline.MODULES)
    assert sum(len(site.asset(file, "gzip").body) for file in release["files"]) < 115_000


def test_a_page_preloads_no_other_page(site):
    pages = [file for file in linked_files(site, "/rules") if file.endswith("-page.js")]
    assert [page.rpartition("/")[2] for page in pages] == ["rules-page.js"]


def test_every_style_sheet_is_used_by_a_module_or_by_the_shell():
    sources = read_sources()
    reached = needed_files([name for name in sources if name.endswith(".js")], sources)
    assert {name for name in sources if name.endswith(".css")} - set(reached) == {"ui/tokens.css"}


def test_the_import_graph_follows_static_imports_and_style_sheets_only():
    sources = {
        "a/page.js": b'import {\nx,\n} from "../b.js";\nuseStyles(import.meta.url, "./page.css");\n'
        b'const later = () => import("./lazy.js");\n',
        "b.js": b'import * as c from "./c.js";\nimport "./a/page.js";\n',
        "c.js": b"",
        "a/page.css": b"",
        "a/lazy.js": b"",
    }
    assert needed_files(["a/page.js"], sources) == ["a/page.js", "b.js", "c.js", "a/page.css"]


@pytest.mark.parametrize("line", ["export let count = 0;", "export default 1;", "export { a };"])
def test_a_form_that_cannot_be_bundled_is_named(line):
    with pytest.raises(ValueError, match=r"odd\.js has a form"):
        make_bundles({"odd.js": line.encode()}, [], "/static")


def test_a_tab_of_another_release_gets_no_bundle_and_no_page_of_this_one(site):
    assert site.asset("/static/v-0123456789/bundles/main.js") is None
    for module in ("site/rules-page", "replay/replay-view", "leaderboards/daily-result"):
        assert b"location.reload()" in site.asset(f"/static/v-0123456789/{module}.js").body
    for module in ("leaderboards/outcome", "friends/privacy", "friends/questions"):
        assert b"has been updated" in site.asset(f"/static/v-0123456789/{module}.js").body
    assert b"export" in site.asset("/static/v-0123456789/play/sounds.js").body


def test_a_preview_stays_text(site):
    text = '"><script>alert(1)</script> $title & Zoë'
    reply = site.page('/player/"><img>', Preview(text, text), ORIGIN)
    tags = tags_of(reply)
    shown = {tag["property"]: tag["content"] for tag in tags if "property" in tag}
    assert shown["og:title"] == shown["og:description"] == text
    assert shown["og:url"] == f'{ORIGIN}/player/"><img>'
    plain = tags_of(site.page("/player/Ann", Preview(), ORIGIN))
    assert [tag["tag"] for tag in tags] == [tag["tag"] for tag in plain]
    assert site.asset(shown["og:image"].removeprefix(ORIGIN)).status == 200


def test_the_content_security_policy_admits_no_other_host_and_nothing_unsafe(site):
    policy = dict(site.page("/", Preview(), ORIGIN).headers)["Content-Security-Policy"]
    directives = {name: values for name, *values in map(str.split, policy.split("; "))}
    assert directives["default-src"] == ["'self'"]
    assert directives["frame-ancestors"] == ["'none'"]
    assert not re.search(r"unsafe|https?:|wss?:|\*", policy)


@pytest.mark.parametrize(
    ("accepted", "gzipped"),
    [
        ("gzip, deflate, br", True),
        ("br, GZIP;q=0.5", True),
        ("gzip;q=0", False),
        ("gzip; q=0.0", False),
        ("br", False),
        (None, False),
    ],
)
def test_replies_are_compressed_only_for_those_who_accept_it(site, accepted, gzipped):
    for fetch in (
        lambda accepted: site.asset("/static/main.js", accepted),
        lambda accepted: site.page("/", Preview(), ORIGIN, accepted),
    ):
        _, headers, body = fetch(accepted)
        assert (("Content-Encoding", "gzip") in headers) == gzipped
        assert ("Content-Length", str(len(body))) in headers
        assert (gzip.decompress(body) if gzipped else body) == fetch(None).body


def test_only_the_present_version_is_cached_for_good(site):
    present = next(file for file in linked_files(site, "/") if file.endswith("/main.js"))
    assert "immutable" in dict(site.asset(present).headers)["Cache-Control"]
    for other in ("/static/main.js", "/static/v-0123456789/main.js"):
        headers = dict(site.asset(other).headers)
        assert headers["Cache-Control"] == "no-cache"
        assert site.asset(other, None, headers["ETag"])[::2] == (304, b"")
        assert site.asset(other, None, '"older"').status == 200


@pytest.mark.parametrize(
    "path",
    ["/static/", "/static/../site.py", "/static/index.html", "/static/variants.d.ts", "/main.js"],
)
def test_nothing_else_is_served(site, path):
    assert site.asset(path) is None


def test_the_browser_is_given_the_engines_variants(site):
    module = site.asset("/static/variants.js").body.decode()
    variants = json.loads(re.search(r"VARIANTS = (.*);", module)[1])
    assert list(variants) == list(VARIANTS)
    assert variants["seahaven"]["columns"] == 10
    declared = re.findall(r"^  (\w+):", (STATIC / "variants.d.ts").read_text(), re.MULTILINE)
    assert list(variants["penguin"]) == declared


def test_the_manifest_names_icons_of_the_sizes_that_it_states(site):
    manifest = json.loads(site.asset("/static/brand/manifest.webmanifest").body)
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
    for icon in manifest["icons"]:
        png = site.asset(f"/static/brand/{icon['src']}").body
        assert "{}x{}".format(*struct.unpack(">II", png[16:24])) == icon["sizes"]


def test_slimming_keeps_code_and_line_numbers():
    code = '/**\n * Doc.\n */\n  // Why.\n  go("//a"); // b\n  /** @type {A} */ (a).b(/* c */);\n'
    assert slimmed(code) == '\n\n\n\ngo("//a"); // b\n/** @type {A} */ (a).b(/* c */);\n'

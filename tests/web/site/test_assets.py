import gzip
import json
import re
import struct
from html.parser import HTMLParser

import pytest

from freecell_web.built import BUILT, read_build
from freecell_web.site import MANIFEST, Preview, Site, reader_language

ORIGIN = "https://cards.example"
GZIP = {"accept-encoding": "gzip"}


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
    tags = tags_of(site.page(path, Preview(), ORIGIN, {}))
    return [address for tag in tags if (address := tag.get("href") or tag.get("src"))]


@pytest.mark.parametrize("path", ["/", "/daily", "/daily/", "/deal/617", "/player/Zo%C3%AB"])
def test_pages_are_known(site, path):
    assert site.is_page(path)


@pytest.mark.parametrize(
    "path", ["//", "/dailyx", "/daily\n", "/deal/1/2", "/game/", "/api/", "/ws"]
)
def test_other_paths_are_not_pages(site, path):
    assert not site.is_page(path)


@pytest.mark.parametrize("path", ["/", "/daily", "/deal/617"])
def test_a_first_visit_needs_few_files_and_leaves_room_in_its_budget(site, path):
    files = {*linked_files(site, path), "/static/brand/young-serif-basic.woff2"} - {MANIFEST}
    replies = [site.page(path, Preview(), ORIGIN, GZIP)]
    replies += [site.asset(file, GZIP) for file in files]
    assert len(replies) <= 8
    assert sum(len(reply.body) for reply in replies) < 100_000


def test_a_page_preloads_no_other_page(site):
    pages = [file for file in linked_files(site, "/rules") if file.endswith("-page.js")]
    assert [page.rpartition("/")[2] for page in pages] == ["rules-page.js"]


def test_a_preview_stays_text(site):
    text = '"><script>alert(1)</script> $title & Zoë'
    reply = site.page('/player/"><img>', Preview(text, text), ORIGIN, {})
    tags = tags_of(reply)
    shown = {tag["property"]: tag["content"] for tag in tags if "property" in tag}
    assert shown["og:title"] == shown["og:description"] == text
    assert shown["og:url"] == f'{ORIGIN}/player/"><img>'
    plain = tags_of(site.page("/player/Ann", Preview(), ORIGIN, {}))
    assert [tag["tag"] for tag in tags] == [tag["tag"] for tag in plain]
    assert site.asset(shown["og:image"].removeprefix(ORIGIN), {}).status == 200


def test_the_content_security_policy_admits_no_other_host_and_nothing_unsafe(site):
    policy = dict(site.page("/", Preview(), ORIGIN, {}).headers)["Content-Security-Policy"]
    directives = {name: values for name, *values in map(str.split, policy.split("; "))}
    assert directives["default-src"] == ["'self'"]
    assert directives["frame-ancestors"] == ["'none'"]
    assert not re.search(r"unsafe|https?:|wss?:|\*", policy)


@pytest.mark.parametrize(
    ("accepted", "gzipped"),
    [
        ("gzip, deflate", True),
        ("br;q=0, GZIP;q=0.5", True),
        ("gzip;q=0", False),
        ("gzip; q=0.0", False),
        ("zstd", False),
        ("", False),
    ],
)
def test_replies_are_compressed_only_for_those_who_accept_it(site, accepted, gzipped):
    for fetch in (
        lambda accepted: site.asset(read_build().prefix + "words/en-XA.first.json", accepted),
        lambda accepted: site.page("/", Preview(), ORIGIN, accepted),
    ):
        _, headers, body = fetch({"accept-encoding": accepted})
        assert (("Content-Encoding", "gzip") in headers) == gzipped
        assert ("Content-Length", str(len(body))) in headers
        assert (gzip.decompress(body) if gzipped else body) == fetch({}).body


@pytest.mark.parametrize(
    "path",
    [
        "/static/",
        "/static/../site.py",
        "/static/index.html",
        "/static/main.js",
        "/main.js",
        "main.js",
    ],
)
def test_nothing_else_is_served(site, path):
    reply = site.asset(path, {})
    assert reply is None or (reply.status, reply.body) == (404, b"")


def test_the_manifest_names_icons_of_the_sizes_that_it_states(site):
    manifest = json.loads(site.manifest("Arena", "en").body)
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
    for icon in manifest["icons"]:
        png = site.asset(f"/static/brand/{icon['src']}", {}).body
        assert "{}x{}".format(*struct.unpack(">II", png[16:24])) == icon["sizes"]


def test_every_route_links_only_files_that_exist(site):
    for route in read_build().routes:
        files = set(linked_files(site, route.path)) - {MANIFEST}
        assert any(file.endswith("/main.js") for file in files)
        assert [file for file in files if site.asset(file, {}).status != 200] == []


def test_the_copy_for_playing_offline_has_all_that_it_lists_and_fits_its_budget(site):
    release = json.loads(re.search(rb"RELEASE = (.*);", site.service_worker("Arena", {}).body)[1])
    for page in ("/", "/daily", "/play", "/deal/1", "/game/a", "/gauntlet", "/rules"):
        code = {file for file in linked_files(site, page) if file.endswith((".js", ".css"))}
        assert code <= set(release["files"])
    # The puzzles and the rules are part of it.
    assert sum(len(site.asset(file, GZIP).body) for file in release["files"]) < 145_000


def test_code_is_served_as_the_build_packed_it_and_only_under_its_own_release(site):
    reply = site.asset(read_build().prefix + "main.js", {"accept-encoding": "gzip, br"})
    assert reply.body == (BUILT / "main.js.br").read_bytes()
    assert dict(reply.headers)["Content-Encoding"] == "br"
    assert "immutable" in dict(reply.headers)["Cache-Control"]
    assert site.asset("/static/v-0123456789/main.js", {}).status == 404


@pytest.mark.parametrize("path", ["/static/brand/icon.svg", "/static/phrases/de.json"])
def test_other_files_are_checked_at_each_use(site, path):
    headers = dict(site.asset(path, {}).headers)
    assert headers["Cache-Control"] == "no-cache"
    assert site.asset(path, {"if-none-match": headers["ETag"]})[::2] == (304, b"")
    assert site.asset(path, {"if-none-match": '"older"'}).status == 200


@pytest.mark.parametrize(
    ("accepted", "chosen", "language"),
    [("nl, ar-EG;q=0.8, en;q=0.5", None, "ar"), ("ar", "pt", "pt-BR"), ("", "<b>", "en")],
)
def test_the_shell_is_in_the_readers_language(site, accepted, chosen, language):
    assert reader_language({"accept-language": accepted}, chosen) == language
    root, *_ = tags_of(site.page("/", Preview(), ORIGIN, {}, language=language))
    assert (root["lang"], root["dir"]) == (language, "rtl" if language == "ar" else "ltr")


async def test_a_preview_keeps_the_query(server):
    reply = await server.get("/daily?variant=penguin")
    assert f'"og:url" content="{server.url}/daily?variant=penguin"' in reply.body.decode()

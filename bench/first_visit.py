"""A visit to /daily over a link with 150 ms of delay and 1.6 Mbit/s: how soon, and how many bytes.

"Ready" is when Start is on the page and can be pressed; "complete" is when the server has told of
the day and nothing is still loading. The link counts every byte sent to the browser, TLS and
WebSocket frames included: "playable" is when the cards are on the table, and "at rest" adds the
copy for playing offline. With `--language`, the browser asks for that one.
"""

import argparse
import asyncio
import os
import subprocess
import sys
from base64 import b64encode
from contextlib import AsyncExitStack, contextmanager
from hashlib import sha256
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bench.support.releases import add_beside_option, check_no_worse, programs
from tests.support.browser import PHONE, Visitors, chromium
from tests.support.redis_servers import free_port, redis_server
from tests.support.servers import server_process
from tests.support.slow_link import slow_link

#: Without TLS, whose handshakes are not the site's bytes.
BUDGET = 70_000
#: What another language may add.
FOR_WORDS = 10_000
ROUND_TRIP_SECONDS = 0.15
BYTES_PER_SECOND = 200_000
TARGET_SECONDS = {"first": 2, "first, by Caddy": 1.2, "second": 0.3}

CADDYFILE = """{
    admin off
    skip_install_trust
    auto_https disable_redirects
    servers {
        protocols h1 h2
    }
}
localhost:%d {
    bind 127.0.0.1
    tls internal
    reverse_proxy %s
}
"""
KEPT = "navigator.serviceWorker.ready.then(() => null)"
NOTE_TIMES = """
window.seen = {};
new MutationObserver(() => {
    if (document.querySelector(".daily-start button")) seen.ready ??= performance.now() / 1000;
    const isComplete = document.querySelector("main:not(:has(.loading)) [role=timer]");
    if (!isComplete) delete seen.complete;
    else seen.complete ??= performance.now() / 1000;
    if (document.querySelector("[data-game] [data-card]")) seen.dealt ??= Date.now() / 1000;
}).observe(document, { childList: true, subtree: true });
"""


def key_hash(key_file):
    """Chromium takes a certificate with this key as valid. It caches nothing under a bad one."""
    command = ["openssl", "pkey", "-in", key_file, "-pubout", "-outform", "der"]
    return b64encode(sha256(subprocess.check_output(command)).digest()).decode()


@contextmanager
def caddy(upstream):
    port = free_port()
    with TemporaryDirectory() as folder:
        Path(folder, "Caddyfile").write_text(CADDYFILE % (port, upstream))
        homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), folder)
        env = {"PATH": os.environ["PATH"], **homes}
        with subprocess.Popen(
            ["caddy", "run"], cwd=folder, env=env, stderr=subprocess.PIPE, text=True
        ) as process:
            try:
                assert any("certificate obtained" in line for line in process.stderr)
                yield (
                    f"https://localhost:{port}",
                    key_hash(next(Path(folder).rglob("localhost.key"))),
                )
            finally:
                process.kill()


async def open_daily(page, origin):
    await page.goto(f"{origin}/daily", wait_until="commit")
    await page.locator("main:not(:has(.loading)) [role=timer]").wait_for()
    return await page.evaluate("seen")


async def at_rest(link):
    received = None
    while received != link.received:
        received = link.received
        await asyncio.sleep(1)
    return received


async def visit(browser, url, language, *, again=False):
    """The times of a new visitor's first visit or second, and the bytes of a first."""
    async with slow_link(url) as link:
        link.delay, link.bytes_per_second = ROUND_TRIP_SECONDS / 2, BYTES_PER_SECOND
        origin = f"{url.rpartition(':')[0]}:{link.url.rpartition(':')[2]}"
        page = await Visitors(browser).open(size=PHONE, service_workers="allow", locale=language)
        await page.add_init_script(NOTE_TIMES)
        seen = await open_daily(page, origin)
        if again:
            await page.evaluate(KEPT)
            await page.goto("about:blank")
            seen = await open_daily(page, origin)
        else:
            await page.locator(".daily-start button").click()
            await page.locator("[data-game] [data-card]").first.wait_for()
            dealt = await page.evaluate("seen.dealt")
            seen["playable"] = sum(size for at, size in link.arrivals if at <= dealt)
            await page.evaluate(KEPT)
            seen["at rest"] = await at_rest(link)
        await page.context.close()
    return seen


async def measure(program, ways, runs, language):
    """By way of visiting, the medians of what `visit` saw."""
    async with AsyncExitStack() as stack:
        redis = stack.enter_context(redis_server("appendfsync always"))
        server = await stack.enter_async_context(
            server_process("--redis-url", redis.url, program=program)
        )
        secure_url, key = stack.enter_context(caddy(server.url))
        trust = f"--ignore-certificate-errors-spki-list={key}"
        browser = await stack.enter_async_context(chromium(trust))
        medians = {}
        for way in ways:
            url = secure_url if "Caddy" in way else server.url
            seen = [await visit(browser, url, language, again=way == "second") for _ in range(runs)]
            medians[way] = {what: median(run[what] for run in seen) for what in seen[0]}
        return medians


async def main(options):
    ways, runs = (["first"], 1) if options.tiny else (TARGET_SECONDS, options.runs)
    print(f"{'visit':<24}{'ready':>8}{'target':>8}{'complete':>10}{'playable':>11}{'at rest':>11}")
    results = {}
    for release, program in programs(options).items():
        results[release] = await measure(program, ways, runs, options.language)
        for way, seen in results[release].items():
            sizes = [seen[what] for what in ("playable", "at rest") if what in seen]
            times = (
                f"{seen['ready']:>6.2f} s{TARGET_SECONDS[way]:>6.1f} s{seen['complete']:>8.2f} s"
            )
            print(
                f"{f'{release}: {way}':<24}{times}", *(f"{size / 1000:>7.1f} KB" for size in sizes)
            )
    if options.tiny:
        return 0
    if options.beside:
        own, other = (one["first"]["complete"] for one in results.values())
        check_no_worse("The time until /daily is complete", own / other)
    budget = BUDGET + (0 if options.language == "en" else FOR_WORDS)
    missed = [
        way
        for way, seen in results["server"].items()
        if seen["ready"] > TARGET_SECONDS[way] or (way == "first" and seen["playable"] > budget)
    ]
    return f"Too slow, or over {budget // 1000} KB: {'; '.join(missed)}" if missed else 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    add_beside_option(parser)
    parser.add_argument("--language", default="en")
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--tiny", action="store_true", help="one visit, and no targets")
    sys.exit(asyncio.run(main(parser.parse_args())))

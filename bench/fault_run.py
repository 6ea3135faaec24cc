"""The long fault run: hundreds of clients on three servers, under one fault after another."""

import argparse
import asyncio
import sys

from bench.support.options import parse
from freecell_server.hosting.tuning import raise_open_file_limit
from tests.faults.checker import check
from tests.faults.deployment import STORES
from tests.faults.run import fault_run


async def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stores", nargs="+", choices=STORES, default=list(STORES))
    for name, default in {
        "seed": 1,
        "rounds": 5,
        "players": 200,
        "watchers": 60,
        "races": 8,
        "tournaments": 4,
    }.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    options = vars(
        parse(parser, stores=["single"], rounds=0, players=2, watchers=1, races=0, tournaments=0)
    )
    server_count = 1 if options.pop("tiny") else 3
    failed = False
    for kind in options.pop("stores"):
        async with fault_run(kind, server_count=server_count, **options) as aftermath:
            findings = await check(aftermath.server, aftermath.told)
        checked = ", ".join(f"{name} {count:,}" for name, count in findings.checked.items())
        print(f"{kind}: {aftermath.faults} faults; checked {checked}")
        errors = aftermath.told.errors
        print(
            f"  {len(findings.lost)} actions lost, {len(findings.faults)} inconsistencies, "
            f"{len(errors)} errors seen by clients"
        )
        wrong = findings.faults + findings.lost + errors
        for each in wrong[:10]:
            print(f"  {each!r:.300}")
        failed = failed or bool(wrong)
    return failed


if __name__ == "__main__":
    raise_open_file_limit()
    sys.exit(asyncio.run(main()))

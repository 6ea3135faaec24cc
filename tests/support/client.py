"""Builds the browser client for tests: python -m tests.support.client"""

import fcntl

from scripts.build_client import ROOT, SITE, build, is_fresh


def build_client(*, only_if_missing=False):
    with (ROOT / "package.json").open() as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # pytest's workers all come here
        if not (SITE.exists() if only_if_missing else is_fresh(quick=True)):
            build(quick=True)


if __name__ == "__main__":
    build_client()

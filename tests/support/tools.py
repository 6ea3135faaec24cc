"""Programs that not every machine can install."""

import os
import shutil

import pytest


def require(*programs):
    """A test that lacks one is skipped on a developer's machine, and fails in CI."""
    if missing := [name for name in programs if not shutil.which(name)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"Not installed: {missing}")

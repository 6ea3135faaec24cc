"""Process settings for many connections."""

import gc
import resource
from contextlib import suppress

OPEN_FILES = (1_048_576, 65_536, 10_240)  # macOS refuses more than it allows without saying so

# Reference counting frees connections and games, which a test sees to. So young collections can be
# small, and the full ones, which walk every connection, far apart: one for each four million or so
# objects that are allocated and not freed, which also bounds the garbage that can wait.
GC_THRESHOLDS = (5_000, 2, 200)


def raise_open_file_limit() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in OPEN_FILES:
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        with suppress(ValueError, OSError):
            if 0 <= soft < allowed:
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
            return


def tame_garbage_collector() -> None:
    """Call once all is loaded: what exists now is never looked at again."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(*GC_THRESHOLDS)

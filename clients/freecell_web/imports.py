"""What a module needs before it can run, so that a page can ask for it all at once."""

import posixpath
import re

_NEEDS = re.compile(
    r"""^(?: import \s+ | (?:import|export) \s [^;"]*? from \s+ | useStyles\( [^;"]* )
        "(\.[^"]+)" """,
    re.MULTILINE | re.VERBOSE,
)


def needed_files(entries: list[str], sources: dict[str, bytes]) -> list[str]:
    """The entries with every module and style sheet that they import, dynamic imports aside."""
    found: dict[str, None] = {}

    def visit(name: str) -> None:
        if name in found or name not in sources:
            return
        found[name] = None
        for relative in _NEEDS.findall(sources[name].decode()):
            visit(posixpath.normpath(posixpath.join(posixpath.dirname(name), relative)))

    for entry in entries:
        visit(entry)
    return list(found)

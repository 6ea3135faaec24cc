"""Joins modules and their style sheets into a few files, since each file costs a round trip.

The core bundle, `main.js`, holds the shell, the table and the daily. Every other page, and every
module that is imported late, has a bundle of its own name with what it needs beyond the core.

Nothing is parsed. The formatter puts each `import` and `export` at the start of a line and the
linter forbids cycles, so a module can become a function that returns its exports.
"""

import json
import posixpath
import re
from collections.abc import Iterable, Iterator

FOLDER = "bundles/"
MAIN = "main.js"
_CORE = (MAIN, "site/daily-page.js")
#: The start of the core bundle, which runs the modules.
_LOADER = "shell/loader.js"

_NEED = re.compile(
    r"""^(?: import \s+ (?: (?P<names> \{[^}]*\} | \*\ as\ \w+ ) \s+ from \s+ )? "(?P<module>[^"]+)"
           | useStyles\(import\.meta\.url,\ "(?P<sheet>[^"]+)"\) );""",
    re.MULTILINE | re.VERBOSE,
)
_LATE_IMPORT = re.compile(r'\bimport\(\s*(?:"([^"]+)"|(?=`))')
_EXPORT = re.compile(r"^export ((?:async )?(?:function\*?|class|const) (\w+))", re.MULTILINE)
_OTHER_FORM = re.compile(r"^(?:import|export) .*", re.MULTILINE)
_SHEET_URL = re.compile(r'url\("(\.[^"]+)"\)')


def make_bundles(sources: dict[str, bytes], pages: Iterable[str], prefix: str) -> dict[str, bytes]:
    """Each bundle by its path. `prefix` is the address under which the sources are served."""
    functions = {
        name: (_sheet if name.endswith(".css") else _module)(name, source.decode(), prefix)
        for name, source in sources.items()
        if name.endswith((".js", ".css")) and name != _LOADER
    }
    core = needed_files(_CORE, sources)

    def table(names: Iterable[str]) -> str:
        return "{" + ",\n".join(f'"{name}": {functions[name]}' for name in names) + "}"

    loader = f'import {{ adoptStyles, importModule, require }} from "{prefix}/{FOLDER}{MAIN}";'
    bundles = {
        entry: f"{loader}\nexport default "
        + table(name for name in needed_files([entry], sources) if name not in core)
        for entry in (*pages, *late_imports(functions, sources))
        if entry not in core
    }
    start = f'Object.assign(modules, {table(core)});\nrequire("{MAIN}");'
    bundles[MAIN] = sources[_LOADER].decode() + start
    return {FOLDER + name: code.encode() for name, code in bundles.items()}


def needed_files(entries: Iterable[str], sources: dict[str, bytes]) -> list[str]:
    """The entries with every module and style sheet that they import, late imports aside."""
    found: dict[str, None] = {}

    def visit(name: str) -> None:
        if name not in found:
            found[name] = None
            for need in _NEED.finditer(sources[name].decode()):
                visit(_resolve(name, need["module"] or need["sheet"]))

    for entry in entries:
        visit(entry)
    return list(found)


def late_imports(names: Iterable[str], sources: dict[str, bytes]) -> Iterator[str]:
    for name in names:
        for relative in filter(None, _LATE_IMPORT.findall(sources[name].decode())):
            if (imported := _resolve(name, relative)) in sources:  # or else it names a type
                yield imported


def _module(name: str, code: str, prefix: str) -> str:
    def require(need: re.Match[str]) -> str:
        call = f'require("{_resolve(name, need["module"] or need["sheet"])}");'
        names = (need["names"] or "").removeprefix("* as ").replace(" as ", ": ")
        return f"const {names} = {call}" if names else call

    def import_late(call: re.Match[str]) -> str:
        if call[1]:
            return f'importModule("{_resolve(name, call[1])}"'
        return f'importModule("{posixpath.dirname(name)}/" + '

    exports = ", ".join(exported for _, exported in _EXPORT.findall(code))
    code = _LATE_IMPORT.sub(import_late, _EXPORT.sub(r"\1", _NEED.sub(require, code)))
    if other := _OTHER_FORM.search(code):
        raise ValueError(f"{name} has a form of import or export that is not bundled: {other[0]}")
    code = code.replace("import.meta.url", f'(location.origin + "{prefix}/{name}")')
    return f"() => {{\n{code}\nreturn {{{exports}}};\n}}"


def _sheet(name: str, css: str, prefix: str) -> str:
    css = _SHEET_URL.sub(lambda url: f'url("{prefix}/{_resolve(name, url[1])}")', css)
    return f"() => adoptStyles({json.dumps(' '.join(filter(None, css.splitlines())))})"


def _resolve(name: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))

"""The SDK covers the whole protocol."""

import ast
import inspect
import pkgutil
from importlib import import_module

import freecell_sdk
from freecell_protocol import errors
from freecell_protocol.catalogue import REQUESTS


def classes_built_in(module):
    """Those that it calls or keeps in a table. By identity, since two topics may share a name."""
    for node in ast.walk(ast.parse(inspect.getsource(module))):
        values = [node.func] if isinstance(node, ast.Call) else []
        values += node.values if isinstance(node, ast.Dict) else []
        for value in values:
            found = module
            for name in ast.unparse(value).split("."):
                found = getattr(found, name, None)
            if inspect.isclass(found):
                yield found


def test_every_request_is_sent_by_a_typed_method():
    modules = pkgutil.iter_modules(freecell_sdk.__path__, "freecell_sdk.")
    built = {kind for found in modules for kind in classes_built_in(import_module(found.name))}
    assert [name for name, kind in REQUESTS.items() if kind not in built] == []


def test_every_error_code_has_an_exported_exception():
    exported = [getattr(freecell_sdk, name) for name in freecell_sdk.__all__]
    kinds = [kind for kind in vars(errors).values() if kind in errors.ArenaError.__subclasses__()]
    assert kinds
    assert [kind for kind in kinds if kind not in exported] == []

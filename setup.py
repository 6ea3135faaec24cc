"""Compiles the solver. Everything else about the package is in pyproject.toml."""

import sys

from Cython.Build import cythonize
from setuptools import Extension, setup

core = Extension(
    "freecell_solver._core",
    ["engine/freecell_solver/_core.pyx"],
    extra_compile_args=[] if sys.platform == "win32" else ["-O3"],
)

setup(ext_modules=cythonize([core], include_path=["engine"], build_dir="build"))

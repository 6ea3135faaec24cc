"""The searches, in Cython's pure-Python syntax. `_core.pyx` compiles them as one module."""

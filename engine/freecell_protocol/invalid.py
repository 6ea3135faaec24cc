"""Why a request is not valid, as a sentence with a key.

A validator of our own gives its sentence with `raise ValueError(PHRASE(...))`.
"""

from pydantic import ValidationError

from freecell_words import Phrase, Text

_MISSING = Phrase("invalid.missing", "`{field}`: This field is required")
_UNKNOWN = Phrase("invalid.unknown_field", "`{field}`: This request has no such field")
_TOO_LONG = Phrase("invalid.too_long", "`{field}`: Its length must be at most {limit}")
_TOO_SHORT = Phrase("invalid.too_short", "`{field}`: Its length must be at least {limit}")
_TOO_HIGH = Phrase("invalid.too_high", "`{field}`: This must be at most {limit}")
_TOO_LOW = Phrase("invalid.too_low", "`{field}`: This must be at least {limit}")
_NO_MOVE = Phrase(
    "invalid.move",
    "`{field}`: A move is its source, then its destination, as in 3a, 27, 8h or 26v3",
)
#: Only a program can send these, so pydantic's own English goes with them.
_MALFORMED = Phrase("invalid.malformed", "`{field}`: {detail}")

#: By pydantic's name for the limit that was passed.
_LIMITS = {"max_length": _TOO_LONG, "min_length": _TOO_SHORT, "le": _TOO_HIGH, "ge": _TOO_LOW}


def describe_invalid(error: ValidationError) -> Text:
    """The first fault, without its value, which may be a password."""
    fault = error.errors(include_url=False, include_input=False)[0]
    field = ".".join(str(part)[:40] for part in fault["loc"]) or "request"
    context = fault.get("ctx", {})
    if isinstance(cause := context.get("error"), ValueError) and isinstance(cause.args[0], Text):
        return cause.args[0]
    for name in _LIMITS.keys() & context.keys():
        return _LIMITS[name](field=field, limit=context[name])
    if fault["type"] == "missing":
        return _MISSING(field=field)
    if fault["type"] == "extra_forbidden":
        return _UNKNOWN(field=field)
    if fault["type"] == "string_pattern_mismatch" and field == "move":
        return _NO_MOVE(field=field)
    return _MALFORMED(field=field, detail=fault["msg"].removeprefix("Value error, "))

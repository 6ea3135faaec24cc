"""HTTP replies as data."""

import re
from typing import NamedTuple


class Reply(NamedTuple):
    """The headers are complete, `Content-Length` included."""

    status: int
    headers: list[tuple[str, str]]
    body: bytes


def make_reply(status: int, headers: dict[str, str], body: bytes, *, gzipped: bool) -> Reply:
    common = {
        "Content-Length": str(len(body)),
        "Vary": "Accept-Encoding",
        "X-Content-Type-Options": "nosniff",
    }
    if gzipped:
        common["Content-Encoding"] = "gzip"
    return Reply(status, [*headers.items(), *common.items()], body)


def accepts_gzip(accept_encoding: str | None) -> bool:
    offers = (accept_encoding or "").lower().replace(" ", "").split(",")
    return any(re.fullmatch(r"gzip(;q=(1|0\.0*[1-9])[\d.]*)?", offer) for offer in offers)

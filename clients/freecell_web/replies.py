"""HTTP replies as data."""

import gzip
import hashlib
import re
from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

#: A request's headers, by their names in lower case.
Headers = Mapping[str, str]


class Reply(NamedTuple):
    """The headers are complete, `Content-Length` included."""

    status: int
    headers: list[tuple[str, str]]
    body: bytes


class Content:
    """A body with its compressed forms, by their names in `Accept-Encoding`, the best first."""

    def __init__(self, kind: str, body: bytes, packed: dict[str, bytes] | None = None) -> None:
        self._kind, self._body = kind, body
        self._packed = {"gzip": gzip.compress(body, 6, mtime=0)} if packed is None else packed

    def reply(self, asked: Headers, headers: dict[str, str], status: int = 200) -> Reply:
        accepted = _accepted(asked.get("accept-encoding", ""))
        encoding = next((name for name in self._packed if name in accepted), None)
        body = self._packed[encoding] if encoding else self._body
        common = {
            "Content-Type": self._kind,
            "Content-Length": str(len(body)),
            "Vary": "Accept-Encoding",
            "X-Content-Type-Options": "nosniff",
        }
        if encoding:
            common["Content-Encoding"] = encoding
        return Reply(status, [*(common | headers).items()], body)

    def checked_reply(self, asked: Headers) -> Reply:
        """For an address whose content may change: a browser asks again at each use."""
        headers = {"Cache-Control": "no-cache", "ETag": f"W/{self._tag}"}
        if self._tag in asked.get("if-none-match", ""):
            return Reply(304, [*headers.items(), ("Vary", "Accept-Encoding")], b"")
        return self.reply(asked, headers)

    @cached_property
    def _tag(self) -> str:
        return f'"{hashlib.sha256(self._body).hexdigest()[:16]}"'


def _accepted(accept_encoding: str) -> set[str]:
    offers = accept_encoding.lower().replace(" ", "").split(",")
    found = (re.fullmatch(r"(\w+)(;q=(1|0\.0*[1-9])[\d.]*)?", offer) for offer in offers)
    return {offer[1] for offer in found if offer}

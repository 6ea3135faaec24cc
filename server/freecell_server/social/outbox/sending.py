"""One HTTP request to a service, and what its answer means."""

import asyncio
import math
from collections.abc import Callable, Collection, Mapping
from functools import cache
from ssl import SSLContext

import httpx

from freecell_server.social.outbox.rules import LONGEST_WAIT_MS, Outcome
from freecell_words import Phrase

#: For each of connecting, writing and reading. All together stay under `rules.SENDING_MS`.
TIMEOUT_SECONDS = 8
_MOST_ANSWER_BYTES = 2000
_REFUSING = (401, 403, 404, 410)
#: Besides 429 and most of the 500s, these may work later.
_TEMPORARY = {408, 425}

# No problem quotes an error or an answer, since either may hold the address.
UNREACHABLE = Phrase("outbox.unreachable", "The service could not be reached")
UNANSWERED = Phrase(
    "outbox.unanswered", "The service did not answer, so a post may not have arrived"
)
PAUSED = Phrase("outbox.paused", "The service has asked for a pause")
FAULT = Phrase("outbox.fault", "The service has a fault (HTTP {status})")
NOT_TAKEN = Phrase("outbox.not_taken", "The service would not take a post (HTTP {status})")
REDIRECTED = Phrase("outbox.redirected", "The address leads elsewhere (HTTP {status})")
REFUSED = Phrase(
    "outbox.refused", "The service refuses the address: it may be deleted (HTTP {status})"
)
UNLISTED = Phrase("outbox.unlisted", "This server no longer posts to that host")


async def send(
    url: str,
    body: bytes,
    headers: Mapping[str, str],
    explain: Callable[[int, bytes], Outcome | None] = lambda status, answer: None,
    *,
    ending: Collection[int] = _REFUSING,
) -> Outcome:
    """`explain` gets the status and the start of a failure, which it may know better.

    `ending` has the client errors that say that the address is dead.
    """
    client = httpx.AsyncClient(
        verify=await asyncio.to_thread(_certificates),
        timeout=TIMEOUT_SECONDS,
        follow_redirects=False,
        trust_env=False,
    )
    headers = {**headers, "Accept-Encoding": "identity"}
    request = client.stream("POST", url, content=body, headers=headers)
    try:
        async with asyncio.timeout(3 * TIMEOUT_SECONDS), client, request as answer:
            if answer.is_client_error:
                return explain(answer.status_code, await _start_of(answer)) or _outcome(
                    answer, ending
                )
            return _outcome(answer, ending)
    except (httpx.ConnectError, httpx.ConnectTimeout):
        return Outcome("retry", UNREACHABLE())
    except (httpx.HTTPError, TimeoutError):
        return Outcome("failed", UNANSWERED())


async def _start_of(answer: httpx.Response) -> bytes:
    start = b""
    async for chunk in answer.aiter_raw():
        start += chunk
        if len(start) >= _MOST_ANSWER_BYTES:
            break
    return start[:_MOST_ANSWER_BYTES]


def _outcome(answer: httpx.Response, ending: Collection[int]) -> Outcome:
    code, status, headers = answer.status_code, str(answer.status_code), answer.headers
    wait_ms = _milliseconds(headers.get("Retry-After"))
    if headers.get("X-RateLimit-Remaining") == "0":
        wait_ms = max(wait_ms, _milliseconds(headers.get("X-RateLimit-Reset-After")))
    if answer.is_success:
        return Outcome("arrived", wait_ms=wait_ms)
    if code == httpx.codes.TOO_MANY_REQUESTS:
        return Outcome("retry", PAUSED(), wait_ms)
    if code == httpx.codes.GATEWAY_TIMEOUT:
        return Outcome("failed", UNANSWERED())
    if answer.is_server_error or code in _TEMPORARY:
        return Outcome("retry", FAULT(status=status), wait_ms)
    if answer.is_redirect:
        return Outcome("refused", REDIRECTED(status=status))
    if code in ending:
        return Outcome("refused", REFUSED(status=status))
    return Outcome("failed", NOT_TAKEN(status=status), wait_ms)


def _milliseconds(seconds: str | None) -> int:
    try:
        return max(math.ceil(min(float(seconds or 0) * 1000, LONGEST_WAIT_MS)), 0)
    except ValueError:
        return 0


@cache
def _certificates() -> SSLContext:
    """Loading them takes too long for the event loop."""
    return httpx.create_ssl_context()

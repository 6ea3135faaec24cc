"""Problems that any part of the server notes for its owners, who see them at /admin."""

import asyncio
from typing import Literal, TypeAlias

from freecell_server.store import Store
from freecell_server.store.keys.owner import PROBLEMS
from freecell_server.store.model import StoredModel
from freecell_server.store.replies import paired
from freecell_words import Phrase, Text

Kind: TypeAlias = Literal["backup", "certificate", "replica", "proxy", "posts", "pushes"]

# A supervisor notes these, but its workers put them into words, and so must have them.
BACKUP_FAILED = Phrase(
    "backup.failed",
    "The last backup failed. Check that {folder} can be written to and has room. It is tried "
    "again every quarter of an hour. The server said: {cause}",
)
NOT_RENEWED = Phrase(
    "https.not_renewed",
    "The site's certificate could not be renewed, and browsers will refuse the site once it has "
    "run out. The server said: {cause}",
)


class _Noted(StoredModel):
    text: Text
    until_ms: int | None = None


async def note_problem(store: Store, kind: Kind, text: Text, until_ms: int | None = None) -> None:
    """The text says what is wrong and what to do. It takes the place of its kind's last one."""
    noted = _Noted(text=text, until_ms=until_ms).model_dump_json()
    await asyncio.gather(store.call("HSET", PROBLEMS, kind, noted), store.publish(PROBLEMS, kind))


async def end_problem(store: Store, kind: Kind) -> None:
    if await store.call("HDEL", PROBLEMS, kind):
        await store.publish(PROBLEMS, kind)


async def noted_problems(store: Store, now_ms: int) -> dict[str, Text]:
    stored = paired(await store.call("HGETALL", PROBLEMS))
    noted = {kind: _Noted.model_validate_json(one) for kind, one in stored.items()}
    return {kind: one.text for kind, one in noted.items() if now_ms < (one.until_ms or now_ms + 1)}

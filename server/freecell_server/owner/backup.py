"""A backup for an owner to download. It has all password hashes, so it asks for theirs again."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

from pydantic import TypeAdapter, ValidationError
from starlette.responses import Response, StreamingResponse

from freecell_protocol.errors import BadRequest, Conflict
from freecell_protocol.invalid import describe_invalid
from freecell_protocol.players import Password
from freecell_server.accounts.credentials import confirm
from freecell_server.accounts.passwords import hashing_for
from freecell_server.arena import Arena
from freecell_server.fair_play import rulings
from freecell_server.owner.claiming import require_owner
from freecell_server.store.backup import BackupError
from freecell_server.store.backup.apart import back_up_apart
from freecell_server.store.keys.tags import HOUR_MS
from freecell_server.transport.http import HttpRequest
from freecell_server.transport.limits import Allowance
from freecell_words import Phrase

_FAILED = Phrase("backup.download_failed", "No backup could be made. {cause}")
_TOO_MANY = Phrase("backup.too_many", "You have downloaded many backups. Try again later")

BACKUPS = Allowance("backups", 6, HOUR_MS, _TOO_MANY())
_LONGEST_SECONDS = 3600
_CHUNK_BYTES = 256 * 1024


@dataclass
class _Asked:
    password: Password


_ASKED = TypeAdapter(_Asked)


async def download(arena: Arena, request: HttpRequest) -> Response:
    owner = await arena.players.authenticate(request.bearer_token or "")
    require_owner(owner)
    try:
        password = _ASKED.validate_json(await request.body()).password
    except ValidationError as error:
        raise BadRequest(describe_invalid(error)) from None
    with hashing_for(arena, owner.id) as passwords:
        await confirm(arena, passwords, await arena.players.record(owner.id), password)
    await arena.allowances.spend(BACKUPS, owner.id)
    request.allow_seconds(_LONGEST_SECONDS)
    with TemporaryDirectory() as folder:  # the open file outlasts it
        path = Path(folder, f"freecell-{arena.today()}.backup")
        try:
            await back_up_apart(arena.settings.redis_url or "", path)
        except BackupError as error:
            raise Conflict(_FAILED(cause=str(error))) from None
        await rulings.record(arena, "download-backup", None, by=owner)
        return _as_download(path)


def _as_download(path: Path) -> Response:
    headers = {
        "Cache-Control": "no-store",
        "Content-Disposition": f'attachment; filename="{path.name}"',
        "Content-Length": str(path.stat().st_size),
    }
    return StreamingResponse(_chunks(path.open("rb")), 200, headers, "application/octet-stream")


def _chunks(file: BinaryIO) -> Iterator[bytes]:
    with file:
        while chunk := file.read(_CHUNK_BYTES):
            yield chunk

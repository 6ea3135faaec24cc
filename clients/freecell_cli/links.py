"""The links that people pass around, which are the addresses of the browser's pages."""

from dataclasses import dataclass
from urllib.parse import parse_qsl, unquote, urlsplit

from freecell_cli.exits import refuse
from freecell_sdk.addresses import server_address


@dataclass(frozen=True, slots=True)
class Link:
    #: None for a bare path, such as /race/ID.
    server: str | None
    #: The path's first part, such as race, and its second.
    page: str
    subject: str
    variant: str | None
    cells: int | None = None
    grade: int | None = None
    day: str | None = None


def read_link(text: str, *pages: str) -> Link | None:
    """The link to one of these pages, or None if the text is no link at all."""
    text = text.strip()
    if "://" not in text and not any(f"/{page}/" in f"{text}/" for page in pages):
        return None
    try:
        server = None if text.startswith("/") else server_address(text)
        parts = urlsplit(text if "://" in text or server is None else f"//{text}")
    except ValueError as error:
        refuse(str(error))
    page, _, subject = parts.path.strip("/").partition("/")
    if page not in pages or not (subject or page in ("daily", "deal")):
        refuse(f"This command takes a link to {' or '.join(f'/{page}' for page in pages)}")
    query = dict(parse_qsl(parts.query))
    cells, grade = (_digit(name, query.get(name)) for name in ("cells", "grade"))
    return Link(
        server, page, unquote(subject), query.get("variant"), cells, grade, query.get("day")
    )


def _digit(name: str, text: str | None) -> int | None:
    if text and not (len(text) == 1 and text.isdecimal()):
        refuse(f"The link's `{name}` must be one digit")
    return int(text) if text else None

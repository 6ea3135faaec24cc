"""The site itself: who runs it, and what it keeps."""

from typing import Literal

from freecell_protocol.base import Message, Model
from freecell_words import Text


class SiteFacts(Model):
    name: str
    #: How to reach whoever runs it.
    contact: str | None
    announcement: str | None
    invite_only: bool
    #: Whose midnight starts a day.
    day_zone: str


class SiteChanged(Message):
    """An event for every connection, when an owner has changed the site's settings."""

    type: Literal["site"] = "site"
    site: SiteFacts


class KeptData(Model):
    """One kind of data about players. Each field is in English, and as a text to translate."""

    title: str
    title_text: Text
    what: str
    what_text: Text
    seen_by: str
    seen_by_text: Text
    how_long: str
    how_long_text: Text


class About(SiteFacts):
    kept: list[KeptData]

"""What a host can set or run is in the manual, and every page is in the README's index."""

import re

from freecell_cli.admin import admin
from freecell_server.fair_play.thresholds import Thresholds
from freecell_server.settings import Settings
from tests.support.examples import ROOT


def missing_from(pages, names):
    text = "".join((ROOT / "docs" / page).read_text() for page in pages)
    return [name for name in names if not re.search(rf"(`|`freecell admin ){name}[` ]", text)]


def test_every_setting_is_explained():
    assert (
        missing_from(["operations.md", "scaling.md"], map(str.upper, Settings.model_fields)) == []
    )
    assert missing_from(["fair-play.md"], map(str.upper, Thresholds.model_fields)) == []


def test_every_admin_command_is_explained():
    assert missing_from(["fair-play.md", "operations.md", "scaling.md"], admin.commands) == []


def test_the_readme_leads_to_every_page():
    index = (ROOT / "README.md").read_text().partition("## Manual")[2]
    linked = set(re.findall(r"\(docs/([\w-]+\.md)\)", index))
    assert linked == {page.name for page in ROOT.glob("docs/*.md")}

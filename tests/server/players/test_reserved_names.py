import pytest

from freecell_server.accounts.renaming import rename
from freecell_server.players import guest_names
from freecell_server.players.reserved_names import is_reserved

SITE = "Oak Street Cards"


@pytest.mark.parametrize(
    "name",
    [
        *("Admin", "ADMIN", "admin2", "A d m i n", "_admin_", "Adm1n", "4dmin", "Adrnin", "AdmIn"),
        *("Ädmín", "Admln", "\u0410dm\u0456n", "Админ", "\uff21dmin", "ᴀᴅᴍɪɴ", "Admi\u0578"),
        *("Su\u0440\u0440ort", "M0derator", "The Mods", "Site Staff", "FreeCell Support", "System"),
        *("Bob (moderator)", "AdminBob", "admin_bob", "Admin 🛡️", "FreeCellArena"),
        *("oak street cards", "Oak Street Cards Team"),
    ],
)
def test_a_name_that_passes_for_staff_is_reserved(name):
    assert is_reserved(name, SITE)


@pytest.mark.parametrize(
    "name",
    [
        "Badminton",
        "Mood",
        "Modest",
        "Stafford",
        "Admiral",
        "Arena",
        "The Team",
        "Oak",
        "1234",
        "小明",
    ],
)
def test_other_names_are_free(name):
    assert not is_reserved(name, SITE)


def test_a_site_name_without_letters_reserves_nothing_more():
    assert not any(is_reserved(name, "...") for name in ("Ann", "???", "s", "The"))


def test_no_guest_is_given_one():
    assert not any(is_reserved(next(guest_names.guest_names()), SITE) for _ in range(200))


async def test_nobody_newly_takes_one_and_whoever_has_one_keeps_it(server, join):
    with pytest.raises(AssertionError, match="kept for the people"):
        await join(server, name="Admin")
    ann = await join(server)
    assert await ann.refused("account.rename", name="Adm1n") == "conflict"

    await rename(server.arena, ann.id, "Admin", by_operator=True)
    assert (await join(server, token=ann.token)).name == "Admin"
    await ann.ok("account.rename", name="admin")
    assert await ann.refused("account.rename", name="Moderator") == "conflict"

"""`freecell admin`"""

from collections.abc import Awaitable, Callable
from functools import wraps
from pathlib import Path
from typing import TypeVar

import click

from freecell_cli.admin_text import case_lines, player_words, ruling_line
from freecell_cli.exits import fail
from freecell_cli.operating import data_dir_option, read_settings, redis_url_option, with_store
from freecell_engine.wording import counted, duration
from freecell_protocol.errors import ArenaError
from freecell_sdk.addresses import id_in
from freecell_server.access.clubs import get_club
from freecell_server.accounts.invites.invitations import create_invite
from freecell_server.app import opened
from freecell_server.arena import Arena
from freecell_server.fair_play import cases, clock_reset, rulings, storage
from freecell_server.hosting.https.config import Front
from freecell_server.owner.claiming import dismiss_owner, name_owner
from freecell_server.results.leaderboards.rebuilding import rebuild
from freecell_server.settings import Settings
from freecell_server.store import Store
from freecell_terminal.characters import harmless, has_unicode

T = TypeVar("T")

game_argument = click.argument("game", help="A game's id or link.")
club_argument = click.argument("club", help="A club's id or address.")
name_argument = click.argument("name", help="The new name.")
player_argument = click.argument("player", help="A player's name or id.")
reason_option = click.option(
    "--reason",
    default="",
    show_default=False,
    metavar="TEXT",
    help="Shown to the player, and recorded.",
)
limit_option = click.option(
    "--limit", type=click.IntRange(1, 10**6), default=50, metavar="N", help="How many, at most."
)
yes_option = click.option("--yes", is_flag=True, help="Do not ask first.")
public_url_option = click.option("--public-url", metavar="URL", help="The address in the link.")


@click.group()
def admin() -> None:
    """Moderate results and players. The server may be running."""


def _command(function: Callable[..., None]) -> click.Command:
    """A subcommand that also takes the options that name the store, which `_run` reads."""

    @wraps(function)
    def run(data_dir: Path | None, redis_url: str | None, **options: object) -> None:
        function(**options)

    return admin.command()(data_dir_option(redis_url_option(run)))


@_command
@limit_option
def list_command(limit: int) -> None:
    """List held and reported results, then reported players, with evidence, newest first."""

    async def both_queues(arena: Arena) -> dict[str, tuple[list[cases.Case], int]]:
        return {
            "result": await cases.open_cases(arena, "results", limit),
            "player": await cases.open_cases(arena, "players", limit),
        }

    queues = _run(both_queues)
    for found, _ in queues.values():
        for case in found:
            _say(*case_lines(case), "")
    totals = " and ".join(counted(total, noun) for noun, (_, total) in queues.items() if total)
    _say(f"{totals} to rule on" if totals else "Nothing is held or reported")


@_command
@game_argument
def show(game: str) -> None:
    """Show one finished game's standing, evidence and reports."""
    case = _run(lambda arena: cases.result_case(arena, id_in(game)))
    _say(*case_lines(case or fail("There is no such finished game")))


@_command
@game_argument
def clear(game: str) -> None:
    """Let a result count, and close its reports. This reverses `remove`."""
    _run(lambda arena: rulings.rule_on_game(arena, id_in(game), "counted"))
    _say("Cleared")


@_command
@game_argument
@reason_option
def remove(game: str, reason: str) -> None:
    """Take a result off all boards. The game is kept."""
    game_id = id_in(game)
    _run(lambda arena: rulings.rule_on_game(arena, game_id, "removed", reason))
    _say(f"Removed. To reverse this: freecell admin clear {game_id}")


@_command
@player_argument
@reason_option
def ban(player: str, reason: str) -> None:
    """Take a player off all boards. Their games are kept."""
    banned = _run(lambda arena: rulings.ban(arena, player, reason))
    _say(f"Banned {banned.name}. To reverse this: freecell admin unban {banned.id}")


@_command
@player_argument
def unban(player: str) -> None:
    """Lift a ban, which restores the player's places."""
    _say(f"Unbanned {_run(lambda arena: rulings.unban(arena, player)).name}")


@_command
@player_argument
@name_argument
def rename(player: str, name: str) -> None:
    """Give a player another name."""
    before = _run(lambda arena: rulings.rename_player(arena, player, name))
    _say(f"Renamed {before.name} to {name}")


@_command
@player_argument
def dismiss(player: str) -> None:
    """Close the reports of a player, and do nothing more."""
    reported = _run(lambda arena: rulings.dismiss(arena, player))
    _say(f"Closed the reports of {reported.name}")


@_command
@player_argument
@yes_option
def delete(player: str, yes: bool) -> None:
    """Delete a player and all their games. This cannot be reversed."""
    found = _run(lambda arena: rulings.find_player(arena, player))
    if not yes:
        name = harmless(found.name, unicode=has_unicode())
        click.confirm(f"Delete {name} ({found.id}) and all their games for good?", abort=True)
    _run(lambda arena: rulings.delete(arena, found.id))
    _say(f"Deleted {found.name}. The server erases their data as it runs")


@_command
@club_argument
@name_argument
def rename_club(club: str, name: str) -> None:
    """Give a club another name."""
    club_id = id_in(club)
    before = _run(lambda arena: rulings.rename_club(arena, club_id, name))
    _say(f"Renamed {before.details.name} to {name}")


@_command
@club_argument
@yes_option
def close_club(club: str, yes: bool) -> None:
    """Delete a club with its tables. This cannot be reversed."""
    found = _run(lambda arena: get_club(arena, id_in(club)))
    if not yes:
        name = harmless(found.details.name, unicode=has_unicode())
        click.confirm(f"Close {name} ({counted(len(found.members), 'member')})?", abort=True)
    _run(lambda arena: rulings.close_club(arena, found.id))
    _say(f"Closed {found.details.name}")


@_command
@player_argument
def add_moderator(player: str) -> None:
    """Let a player who has a password moderate in the browser."""
    named = _run(lambda arena: rulings.appoint(arena, player))
    _say(f"{named.name} is a moderator, and finds the queue at /moderation")


@_command
@player_argument
def remove_moderator(player: str) -> None:
    """Take that right away again."""
    former = _run(lambda arena: rulings.stand_down(arena, player))
    _say(f"{former.name} is no longer a moderator")


@_command
@player_argument
def add_owner(player: str) -> None:
    """Let a player who has a password run the server in the browser, and moderate."""
    named = _run(lambda arena: name_owner(arena, player))
    _say(f"{named.name} is an owner, and runs the server at /admin")


@_command
@player_argument
def remove_owner(player: str) -> None:
    """Take both of those rights away again."""
    former = _run(lambda arena: dismiss_owner(arena, player))
    _say(f"{former.name} is no longer an owner or a moderator")


@_command
def moderators() -> None:
    """List the moderators and owners."""
    found = _run(rulings.moderators)
    _say(*map(player_words, found) if found else ["There are no moderators"])


@_command
@player_argument
@public_url_option
def link(player: str, public_url: str | None) -> None:
    """Make a sign-in link for a player who is locked out. It works once, for a day."""
    settings = read_settings(public_url=public_url)
    code = _run(lambda arena: rulings.sign_in_code(arena, player))
    _say_link(settings, f"/link/{code}")


@_command
@player_argument
def recovery_code(player: str) -> None:
    """Replace a player's recovery code, so that they can set a new password."""
    _say(_run(lambda arena: rulings.recovery_code(arena, player)))


@_command
@click.option("--uses", type=click.IntRange(1, 10**6), default=1, metavar="N", help="For how many.")
@public_url_option
def invite(uses: int, public_url: str | None) -> None:
    """Make an invite link to a private server. It works for a week."""
    settings = read_settings(public_url=public_url)
    made = _run(lambda arena: create_invite(arena.store, arena.clock.now(), uses))
    _say_link(settings, f"/invite/{made.code}")


@_command
@limit_option
def log(limit: int) -> None:
    """Print the latest of what the operator and moderators have done, oldest first."""
    done = _run(lambda arena: storage.latest_rulings(arena.store, limit))
    _say(*map(ruling_line, done) if done else ["Nothing has been done yet"])


@_command
def rebuild_boards() -> None:
    """Work out all boards and statistics again from the finished games."""
    _say(f"Rebuilt from {counted(_run(rebuild), 'game')}")


@_command
@yes_option
def reset_clock(yes: bool) -> None:
    """Take the time of Redis's machine as it is, after a step that the server left out."""
    ahead_ms = _run(lambda arena: arena.clock.correction_ms(arena.store))
    if ahead_ms > 0 and not yes:
        question = f"Set the clock back {duration(ahead_ms)}, and unrank every game in progress?"
        click.confirm(question, abort=True)
    moved_ms = _run(clock_reset.reset_clock)
    way = "forward" if moved_ms > 0 else "back"
    _say(f"Set {way} {duration(abs(moved_ms))}" if moved_ms else "The two clocks agree")


def _run(act: Callable[[Arena], Awaitable[T]]) -> T:
    given = click.get_current_context().params
    settings = read_settings(data_dir=given["data_dir"], redis_url=given["redis_url"])

    async def in_arena(store: Store) -> T:
        async with opened(settings, store) as arena:
            return await act(arena)

    try:
        return with_store(settings, in_arena)
    except ArenaError as refusal:
        fail(harmless(str(refusal)))


def _say_link(settings: Settings, path: str) -> None:
    shared = settings.public_url or (settings.https and Front.of(settings).origin)
    _say((shared or f"http://127.0.0.1:{settings.port}") + path)
    if not shared:
        note = "If players reach the server at another address, put that in, or give --public-url"
        click.echo(note, err=True)


def _say(*lines: str) -> None:
    for line in lines:
        click.echo(harmless(line, unicode=has_unicode()))

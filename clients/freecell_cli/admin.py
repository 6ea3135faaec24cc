"""`freecell admin`"""

from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from freecell_cli.admin_text import case_lines, player_words, ruling_line
from freecell_cli.exits import fail
from freecell_cli.operating import DataDir, RedisUrl, read_settings, with_store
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

GameName = Annotated[str, typer.Argument(metavar="GAME", help="A game's id or link.")]
ClubName = Annotated[str, typer.Argument(metavar="CLUB", help="A club's id or address.")]
NewName = Annotated[str, typer.Argument(metavar="NAME", help="The new name.")]
PlayerName = Annotated[str, typer.Argument(metavar="PLAYER", help="A player's name or id.")]
Reason = Annotated[str, typer.Option(metavar="TEXT", help="Shown to the player, and recorded.")]
Limit = Annotated[int, typer.Option(metavar="N", min=1, max=10**6, help="How many, at most.")]
Yes = Annotated[bool, typer.Option("--yes", help="Do not ask first.")]
PublicUrl = Annotated[str | None, typer.Option(metavar="URL", help="The address in the link.")]

app = typer.Typer(
    help="Moderate results and players. The server may be running.", rich_markup_mode=None
)


@app.command("list")
def list_cases(limit: Limit = 50, data_dir: DataDir = None, redis_url: RedisUrl = None) -> None:
    """List held and reported results, then reported players, with evidence, newest first."""

    async def both_queues(arena: Arena) -> dict[str, tuple[list[cases.Case], int]]:
        return {
            "result": await cases.open_cases(arena, "results", limit),
            "player": await cases.open_cases(arena, "players", limit),
        }

    queues = _run(data_dir, redis_url, both_queues)
    for found, _ in queues.values():
        for case in found:
            _say(*case_lines(case), "")
    totals = " and ".join(counted(total, noun) for noun, (_, total) in queues.items() if total)
    _say(f"{totals} to rule on" if totals else "Nothing is held or reported")


@app.command()
def show(game: GameName, data_dir: DataDir = None, redis_url: RedisUrl = None) -> None:
    """Show one finished game's standing, evidence and reports."""
    case = _run(data_dir, redis_url, lambda arena: cases.result_case(arena, id_in(game)))
    _say(*case_lines(case or fail("There is no such finished game")))


@app.command()
def clear(game: GameName, data_dir: DataDir = None, redis_url: RedisUrl = None) -> None:
    """Let a result count, and close its reports. This reverses `remove`."""
    _run(data_dir, redis_url, lambda arena: rulings.rule_on_game(arena, id_in(game), "counted"))
    _say("Cleared")


@app.command()
def remove(
    game: GameName, reason: Reason = "", data_dir: DataDir = None, redis_url: RedisUrl = None
) -> None:
    """Take a result off all boards. The game is kept."""
    game_id = id_in(game)
    _run(data_dir, redis_url, lambda arena: rulings.rule_on_game(arena, game_id, "removed", reason))
    _say(f"Removed. To reverse this: freecell admin clear {game_id}")


@app.command()
def ban(
    player: PlayerName, reason: Reason = "", data_dir: DataDir = None, redis_url: RedisUrl = None
) -> None:
    """Take a player off all boards. Their games are kept."""
    banned = _run(data_dir, redis_url, lambda arena: rulings.ban(arena, player, reason))
    _say(f"Banned {banned.name}. To reverse this: freecell admin unban {banned.id}")


@app.command()
def unban(player: PlayerName, data_dir: DataDir = None, redis_url: RedisUrl = None) -> None:
    """Lift a ban, which restores the player's places."""
    _say(f"Unbanned {_run(data_dir, redis_url, lambda arena: rulings.unban(arena, player)).name}")


@app.command()
def rename(
    player: PlayerName, name: NewName, data_dir: DataDir = None, redis_url: RedisUrl = None
) -> None:
    """Give a player another name."""
    before = _run(data_dir, redis_url, lambda arena: rulings.rename_player(arena, player, name))
    _say(f"Renamed {before.name} to {name}")


@app.command()
def dismiss(player: PlayerName, data_dir: DataDir = None, redis_url: RedisUrl = None) -> None:
    """Close the reports of a player, and do nothing more."""
    reported = _run(data_dir, redis_url, lambda arena: rulings.dismiss(arena, player))
    _say(f"Closed the reports of {reported.name}")


@app.command()
def delete(
    player: PlayerName, yes: Yes = False, data_dir: DataDir = None, redis_url: RedisUrl = None
) -> None:
    """Delete a player and all their games. This cannot be reversed."""
    found = _run(data_dir, redis_url, lambda arena: rulings.find_player(arena, player))
    if not yes:
        name = harmless(found.name, unicode=has_unicode())
        typer.confirm(f"Delete {name} ({found.id}) and all their games for good?", abort=True)
    _run(data_dir, redis_url, lambda arena: rulings.delete(arena, found.id))
    _say(f"Deleted {found.name}. The server erases their data as it runs")


@app.command()
def rename_club(
    club: ClubName, name: NewName, data_dir: DataDir = None, redis_url: RedisUrl = None
) -> None:
    """Give a club another name."""
    club_id = id_in(club)
    before = _run(data_dir, redis_url, lambda arena: rulings.rename_club(arena, club_id, name))
    _say(f"Renamed {before.details.name} to {name}")


@app.command()
def close_club(
    club: ClubName, yes: Yes = False, data_dir: DataDir = None, redis_url: RedisUrl = None
) -> None:
    """Delete a club with its tables. This cannot be reversed."""
    found = _run(data_dir, redis_url, lambda arena: get_club(arena, id_in(club)))
    if not yes:
        name = harmless(found.details.name, unicode=has_unicode())
        typer.confirm(f"Close {name} ({counted(len(found.members), 'member')})?", abort=True)
    _run(data_dir, redis_url, lambda arena: rulings.close_club(arena, found.id))
    _say(f"Closed {found.details.name}")


@app.command()
def add_moderator(player: PlayerName, data_dir: DataDir = None, redis_url: RedisUrl = None) -> None:
    """Let a player who has a password moderate in the browser."""
    named = _run(data_dir, redis_url, lambda arena: rulings.appoint(arena, player))
    _say(f"{named.name} is a moderator, and finds the queue at /moderation")


@app.command()
def remove_moderator(
    player: PlayerName, data_dir: DataDir = None, redis_url: RedisUrl = None
) -> None:
    """Take that right away again."""
    former = _run(data_dir, redis_url, lambda arena: rulings.stand_down(arena, player))
    _say(f"{former.name} is no longer a moderator")


@app.command()
def add_owner(player: PlayerName, data_dir: DataDir = None, redis_url: RedisUrl = None) -> None:
    """Let a player who has a password run the server in the browser, and moderate."""
    named = _run(data_dir, redis_url, lambda arena: name_owner(arena, player))
    _say(f"{named.name} is an owner, and runs the server at /admin")


@app.command()
def remove_owner(player: PlayerName, data_dir: DataDir = None, redis_url: RedisUrl = None) -> None:
    """Take both of those rights away again."""
    former = _run(data_dir, redis_url, lambda arena: dismiss_owner(arena, player))
    _say(f"{former.name} is no longer an owner or a moderator")


@app.command()
def moderators(data_dir: DataDir = None, redis_url: RedisUrl = None) -> None:
    """List the moderators and owners."""
    found = _run(data_dir, redis_url, rulings.moderators)
    _say(*map(player_words, found) if found else ["There are no moderators"])


@app.command()
def link(
    player: PlayerName,
    public_url: PublicUrl = None,
    data_dir: DataDir = None,
    redis_url: RedisUrl = None,
) -> None:
    """Make a sign-in link for a player who is locked out. It works once, for a day."""
    settings = read_settings(public_url=public_url)
    code = _run(data_dir, redis_url, lambda arena: rulings.sign_in_code(arena, player))
    _say_link(settings, f"/link/{code}")


@app.command()
def recovery_code(player: PlayerName, data_dir: DataDir = None, redis_url: RedisUrl = None) -> None:
    """Replace a player's recovery code, so that they can set a new password."""
    _say(_run(data_dir, redis_url, lambda arena: rulings.recovery_code(arena, player)))


@app.command()
def invite(
    uses: Annotated[int, typer.Option(metavar="N", min=1, max=10**6, help="For how many.")] = 1,
    public_url: PublicUrl = None,
    data_dir: DataDir = None,
    redis_url: RedisUrl = None,
) -> None:
    """Make an invite link to a private server. It works for a week."""
    settings = read_settings(public_url=public_url)
    made = _run(
        data_dir, redis_url, lambda arena: create_invite(arena.store, arena.clock.now(), uses)
    )
    _say_link(settings, f"/invite/{made.code}")


@app.command()
def log(limit: Limit = 50, data_dir: DataDir = None, redis_url: RedisUrl = None) -> None:
    """Print the latest of what the operator and moderators have done, oldest first."""
    done = _run(data_dir, redis_url, lambda arena: storage.latest_rulings(arena.store, limit))
    _say(*map(ruling_line, done) if done else ["Nothing has been done yet"])


@app.command()
def rebuild_boards(data_dir: DataDir = None, redis_url: RedisUrl = None) -> None:
    """Work out all boards and statistics again from the finished games."""
    _say(f"Rebuilt from {counted(_run(data_dir, redis_url, rebuild), 'game')}")


@app.command()
def reset_clock(yes: Yes = False, data_dir: DataDir = None, redis_url: RedisUrl = None) -> None:
    """Take the time of Redis's machine as it is, after a step that the server left out."""
    ahead_ms = _run(data_dir, redis_url, lambda arena: arena.clock.correction_ms(arena.store))
    if ahead_ms > 0 and not yes:
        question = f"Set the clock back {duration(ahead_ms)}, and unrank every game in progress?"
        typer.confirm(question, abort=True)
    moved_ms = _run(data_dir, redis_url, clock_reset.reset_clock)
    way = "forward" if moved_ms > 0 else "back"
    _say(f"Set {way} {duration(abs(moved_ms))}" if moved_ms else "The two clocks agree")


def _run(data_dir: Path | None, redis_url: str | None, act: Callable[[Arena], Awaitable[T]]) -> T:
    settings = read_settings(data_dir=data_dir, redis_url=redis_url)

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
        typer.echo(note, err=True)


def _say(*lines: str) -> None:
    for line in lines:
        typer.echo(harmless(line, unicode=has_unicode()))

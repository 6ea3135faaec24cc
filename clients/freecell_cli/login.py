"""`freecell login`"""

import sys
from collections.abc import Awaitable, Callable
from functools import partial

import click

from freecell_cli.exits import at_most_one, fail
from freecell_cli.links import read_link
from freecell_cli.online import choose_server, known_player, logged_in, run, server_option
from freecell_cli.tokens import device_secret, forget_tokens, save_token
from freecell_protocol.errors import Confirm
from freecell_protocol.players import SignedIn
from freecell_sdk import Client, sign_in
from freecell_terminal.characters import harmless


@click.command()
@click.argument(
    "who",
    required=False,
    metavar="[NAME|LINK]",
    help="Your name, a sign-in link or an invite link.",
)
@click.option("--status", is_flag=True, help="Say who you are.")
@click.option(
    "--browser", is_flag=True, help="Print a one-use link that signs a browser in as you."
)
@click.option("--rename", metavar="NAME", help="Change your name.")
@click.option("--out", is_flag=True, help="Sign this terminal out.")
@server_option
def login(
    who: str | None, status: bool, browser: bool, rename: str | None, out: bool, server: str | None
) -> None:
    """Use the same account as in the browser. Games that you played here as a guest go with you.

    The password is asked for, or read from standard input if that is not a terminal.
    """
    flags = {"--status": status, "--browser": browser, "--rename": rename is not None, "--out": out}
    at_most_one({"NAME|LINK": who, **flags})
    link = read_link(who, "link", "invite") if who else None
    address = choose_server(server, link)
    if status or out:
        run(_as_known_player(address, out))
    elif browser or rename is not None or (link and link.page == "invite"):
        run(_as_any_player(address, browser, rename, link.subject if link else None))
    elif link:
        run(_by_link(address, link.subject))
    else:
        name = who or click.prompt("Name")
        run(_by_password(address, name, _password()))


def _password() -> str:
    if sys.stdin.isatty():
        return str(click.prompt("Password", hide_input=True))
    return sys.stdin.readline().rstrip("\r\n")


async def _by_password(address: str, name: str, password: str) -> None:
    if client := await known_player(address):
        async with client:
            client.device = device_secret(address)
            signed_in = await _asking_first(partial(client.sign_in, name, password))
    else:
        signed_in = await sign_in(address, name, password, device=device_secret(address))
    save_token(address, signed_in.token)
    _say_who(signed_in.player.name, address)


async def _by_link(address: str, code: str) -> None:
    if client := await known_player(address):
        async with client:
            # The link may be a stranger's, and a guest's games would then become theirs.
            owner = (await client.read_sign_in_link(code)).player
            if sys.stdin.isatty() and owner.id != client.player.id:
                click.confirm(f"Sign in as {harmless(owner.name)}?", abort=True)
            client.device = device_secret(address)
            signed_in = await _asking_first(partial(client.use_sign_in_link, code))
    else:
        signed_in = await sign_in(address, link=code, device=device_secret(address))
    save_token(address, signed_in.token)
    _say_who(signed_in.player.name, address)


async def _asking_first(sign_in_with: Callable[..., Awaitable[SignedIn]]) -> SignedIn:
    """A merge that would cost a result needs a yes."""
    try:
        return await sign_in_with(merge="ask")
    except Confirm as warning:
        click.echo(harmless(warning.message), err=True)
        choices = "Merge this guest into the account, or leave its games behind? [merge/leave]"
        while (choice := click.prompt(choices, err=True).strip().lower()) not in ("merge", "leave"):
            click.echo("Type merge or leave", err=True)
        return await sign_in_with(merge="yes" if choice == "merge" else "no")


async def _as_known_player(address: str, out: bool) -> None:
    client = await known_player(address)
    if client is None:
        fail(f"You are not signed in at {address}")
    async with client:
        if out:
            await _sign_out(client, address)
        else:
            _say_who(client.player.name, address)


async def _sign_out(client: Client, address: str) -> None:
    account = await client.account()
    if not account.claimed and account.devices <= 1:
        click.confirm("This guest has no password, so its games will be lost. Go on?", abort=True)
    client.device = device_secret(address)
    await client.sign_out()
    forget_tokens(address, client.welcome.store)
    click.echo(f"Signed out of {address}")


async def _as_any_player(address: str, browser: bool, name: str | None, invite: str | None) -> None:
    async with logged_in(address, invite) as client:
        if name is not None:
            await client.rename(name)
        if browser:
            click.echo(await client.create_sign_in_link())
        else:
            _say_who(client.player.name, address)


def _say_who(name: str, address: str) -> None:
    click.echo(f"You are {harmless(name)} at {address}")

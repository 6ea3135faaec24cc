"""`freecell slots`."""

import click

from freecell_cli.exits import refuse
from freecell_server.store.slots import USED_SLOTS, even_ranges


@click.command()
@click.argument("primaries", type=int, help="How many there are.")
def slots(primaries: int) -> None:
    """Print, for each primary of a new Redis Cluster, the command that gives it an even share."""
    if not 1 <= primaries <= len(USED_SLOTS):
        refuse(f"The data can be spread over 1 to {len(USED_SLOTS)} primaries")
    for share in even_ranges(primaries):
        print(f"CLUSTER ADDSLOTSRANGE {share[0]} {share[-1]}")

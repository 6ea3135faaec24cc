"""Measuring another release in the same run."""

from tests.support.servers import FREECELL

#: What is allowed for the noise of a measurement.
NOISE = 1.05


def add_beside_option(parser):
    parser.add_argument(
        "--beside",
        metavar="PROGRAM",
        help="the `freecell` of another release, which this one must be no worse than",
    )


def programs(options):
    return {"server": FREECELL} | ({"beside": options.beside} if options.beside else {})


def check_no_worse(what, ratio):
    print(f"{what} is {ratio:.2f} times that of the other release")
    if ratio > NOISE:
        raise SystemExit(1)

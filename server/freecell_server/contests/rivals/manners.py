"""How each rival plays. `bench/rivals.py` measures what comes of it."""

from dataclasses import dataclass

from freecell_words import Phrase


@dataclass(frozen=True, slots=True)
class Manner:
    emblem: str
    description: Phrase
    #: For a win on a deal of ordinary length.
    seconds: int
    #: The share of its games that it wins.
    wins: float
    #: The share of its time that it looks at the deal before the first move.
    planning: float
    #: How many moves it makes between two pauses, on average.
    burst: int
    #: The chance, at each move, of a wrong turn that it then undoes.
    detours: float
    #: The chance of a false start, which ends in a restart.
    restarts: float = 0


_DAWDLE = Phrase("rival.dawdle", "Ponders every move, and often gets stuck.")
_TUMBLE = Phrase("rival.tumble", "Moves first, thinks later, and starts again.")
_TINKER = Phrase("rival.tinker", "Tries everything, and takes most of it back.")
_MAGPIE = Phrase("rival.magpie", "Darts at whatever shines, then stops to think.")
_TILLER = Phrase("rival.tiller", "Holds a steady course, one move at a time.")
_EMBER = Phrase("rival.ember", "Smoulders for a long while, then flares.")
_KESTREL = Phrase("rival.kestrel", "Hovers, dives, and hovers again.")
_ZENITH = Phrase("rival.zenith", "Reads the deal at a glance, and is seldom wrong.")

#: By strength.
MANNERS = {
    1: Manner("snail", _DAWDLE, 720, 0.50, planning=0.04, burst=2, detours=0.16, restarts=0.15),
    2: Manner("die", _TUMBLE, 510, 0.60, planning=0.02, burst=5, detours=0.14, restarts=0.6),
    3: Manner("cog", _TINKER, 360, 0.69, planning=0.05, burst=3, detours=0.28, restarts=0.1),
    4: Manner("feather", _MAGPIE, 250, 0.77, planning=0.05, burst=6, detours=0.12, restarts=0.05),
    5: Manner("anchor", _TILLER, 175, 0.84, planning=0.08, burst=1, detours=0.05),
    6: Manner("flame", _EMBER, 122, 0.90, planning=0.28, burst=9, detours=0.05),
    7: Manner("arrow", _KESTREL, 86, 0.95, planning=0.13, burst=7, detours=0.04),
    8: Manner("star", _ZENITH, 60, 0.99, planning=0.12, burst=6, detours=0.015),
}
#: The usual times of the weakest and the strongest.
SLOWEST_MS, FASTEST_MS = (1000 * MANNERS[one].seconds for one in (min(MANNERS), max(MANNERS)))

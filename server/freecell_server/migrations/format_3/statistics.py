"""Past games earn their medals, bests by grade and marks on the journey.

Settling them again also takes offline times out of trends, and replays of a daily out of streaks.
Unlike a rebuild, it keeps the pars that the games were recorded with.
"""

from freecell_server.results.leaderboards.rebuilding import settle_all

finish = settle_all

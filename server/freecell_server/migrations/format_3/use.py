"""The owner's counts of use begin with the games that were played before there were any counts."""

from freecell_server.owner.use import count_stored_games

finish = count_stored_games

"""Format 1's scorecards took some practice, and every held or doubled win, for a loss."""

from freecell_server.results.leaderboards.rebuilding import rebuild

finish = rebuild

from freecell_engine import deal
from freecell_server.games.timeline import Timeline

ACTIONS = ["1a", "2b", "undo", "3b", "restart", "4a", "ab", "undo", "5c", "resign"]


def state(timeline):
    game = timeline.game
    return timeline.entries, game.board, game.history, game.moves, timeline._capped


def test_a_timeline_that_is_cut_is_as_if_it_had_gone_no_further():
    items = [f"{action} 10," for action in ACTIONS]
    for seq in range(len(items) + 1):
        timeline = Timeline(deal(1), "".join(items))
        timeline.cut(seq)
        assert state(timeline) == state(Timeline(deal(1), "".join(items[:seq])))

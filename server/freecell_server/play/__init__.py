"""Starting, playing and watching a game, with hints, replays and reactions."""

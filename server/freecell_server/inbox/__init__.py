"""Each player's inbox. Features post to it through `posting`, and say when an item is over."""

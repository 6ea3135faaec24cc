"""The gauntlet: winnable deals, one after another and ever harder, until one is not won."""

"""A game in play: sending a command, undoing it, and carrying the game elsewhere."""

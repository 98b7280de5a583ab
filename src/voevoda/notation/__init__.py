"""The notation: a typed line, in any of our languages, becomes a call of one rule."""

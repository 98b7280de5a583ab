"""Exact odds in a skirmish."""

"""Exact odds in a war."""

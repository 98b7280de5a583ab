"""Scenarios in: files are read into sheets, with errors that point at the place, and sheets set a game up."""

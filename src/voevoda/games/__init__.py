"""The two games, a folder each, behind the one interface in `system`."""

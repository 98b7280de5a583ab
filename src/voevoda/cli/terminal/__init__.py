"""Playing in a terminal, by hand or through a pipe."""

"""Games as they are played and kept: the journal, undo, the data file, export and import."""

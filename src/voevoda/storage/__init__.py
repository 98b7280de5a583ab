"""The data file: every SQL statement, the migrations and the backups."""

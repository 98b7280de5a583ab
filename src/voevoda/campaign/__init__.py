"""A campaign's party, and the missions that join its fights to its war."""

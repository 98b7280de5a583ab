"""The skirmishes of Machina Nox."""

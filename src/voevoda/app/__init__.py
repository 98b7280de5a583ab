"""What a person does, written once for every front end."""

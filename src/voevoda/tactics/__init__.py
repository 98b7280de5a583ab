"""Ways to play each game without a person. They call the rules, and go only by what their seat may know."""

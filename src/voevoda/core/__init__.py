"""What the two games share: seats, events, refusals and offers."""

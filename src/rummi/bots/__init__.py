"""Players that see only their own view of a round."""

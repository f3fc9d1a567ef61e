"""What users store: records of matches, and score sheets."""

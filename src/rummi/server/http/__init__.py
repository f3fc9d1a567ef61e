"""What all routes share: who is asking, what they may ask, and how errors are answered."""

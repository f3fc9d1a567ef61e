"""What browsers and the server say to each other. None of it is public surface."""

"""What pages and their host say to each other."""

"""A person's own record: results of matches, ratings, name, face and progress."""

"""American: meld on a table that is never rearranged, and discard your last tile."""

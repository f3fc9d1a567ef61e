"""All that a page can ask, as pure functions. A host supplies time, chance and storage."""

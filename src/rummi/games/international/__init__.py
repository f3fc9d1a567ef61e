"""International: American's turns, with three ways to win."""

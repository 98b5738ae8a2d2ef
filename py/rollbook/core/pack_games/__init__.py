"""A game that a pack defines. Its rules are all data, and this is the one engine for them."""

"""Characters: making them, laying out their sheets, and playing them."""

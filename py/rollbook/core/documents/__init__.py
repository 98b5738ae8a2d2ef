"""Whatever is kept: its kinds, the actions on it, undo, and its files and links."""

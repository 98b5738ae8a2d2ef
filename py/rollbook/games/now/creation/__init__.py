"""The life path: its steps, the life that they add up to, and the character that follows."""

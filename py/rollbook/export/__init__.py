"""A game's rules in forms that other tools read. The browser's engine has none of this."""

"""House rules. The browser fetches this package only for a visitor who has a pack of their own."""

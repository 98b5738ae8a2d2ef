"""A campaign, and the GM's screen that runs it. A browser fetches this only for a GM."""

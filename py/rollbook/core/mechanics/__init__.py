"""A game's roll, written once for every place that rolls it."""

"""The documents that the rules pages keep: a count of Luck, and a psychic's deck."""

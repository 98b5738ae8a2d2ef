"""The countdown that the rules pages keep."""

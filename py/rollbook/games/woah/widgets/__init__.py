"""The card table, contests and the generators of settings, campaigns and stories."""

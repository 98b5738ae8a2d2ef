"""Rules as data: their records, and loading them from YAML."""

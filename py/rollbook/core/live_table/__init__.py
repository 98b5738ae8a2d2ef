"""A live table, as the rules see it. The page does the carrying, in `js/live-table/`."""

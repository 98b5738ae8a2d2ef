"""Random tables, from files as people save and paste them.

A file is cut into tables (`files`), each of those into cells (`grids`), and the cells are given
their meaning (`columns`). `rolls` then makes plain ranges of what was typed.
"""

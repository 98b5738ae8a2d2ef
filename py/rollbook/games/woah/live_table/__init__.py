"""Woah! at a live table: one deck, on the GM's device, and a hand on each player's."""

from rollbook.games.woah.live_table.seat import SeatedLead
from rollbook.games.woah.live_table.shared_deck import Gm

PLAY, HOST = SeatedLead, Gm

"""When Shadows Rise at a live table: an Uncertain roll's d4 is on the referee's device."""

from rollbook.games.shadows.live_table.referee import Referee
from rollbook.games.shadows.live_table.seat import SeatedLife

PLAY, HOST = SeatedLife, Referee

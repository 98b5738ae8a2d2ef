"""Where results come from: seeded streams, real dice, cards and dice notation."""

# Your site's settings.

name: The Museum of Doors
tagline: A small game, with the dice built in

# Rollbook's own games. Take one off this list to show it.
hide: [nahual, woah, now, shadows]

# The MQTT brokers that live tables go through, in place of the public one. "none" turns tables off:
# relays: [wss://relay.example.org/mqtt]

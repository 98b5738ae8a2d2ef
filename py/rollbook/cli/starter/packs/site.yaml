# Your site's settings. Take the "# " off the start of a line to use it.

# The site's name, and the heading of its home page:
# name: Our table
# tagline: Thursdays, at eight

# Games to leave out, from nahual, woah, now and shadows:
# hide: [woah, shadows]

# Packs that come with Rollbook. This one finishes three more of Nahual's archetypes:
# use: [full-crew]

# The MQTT brokers that live tables go through, in place of the public one. "none" turns tables off:
# relays: [wss://relay.example.org/mqtt]

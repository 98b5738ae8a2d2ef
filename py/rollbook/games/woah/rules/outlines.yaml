outlines:
  setting:
    name: A setting
    page: settings
    says: [setting generator, random world, worldbuilding, what kind of world]
    text: One answer to each question. If two of them clash, explain how both are true.
    roles: {style: styles, period: periods, twist: special-qualities, scale: scales, genre: genres}
    headline: "{genre}, with a twist: {twist}"
    facts: [style, period, scale, twist, genre]
  campaign:
    name: A campaign
    page: campaigns
    rulings: [generator-tables]
    says: [campaign generator, season, plot]
    text: A whole season, on the twelve stages. Dress it to suit your setting.
    roles:
      shape: campaign-shapes
      villain: villains
      mentor: contacts
      ally: contacts
      home: homes
      beyond: places
      lair: places
      guardian: threats
      first: mcguffins
      second: mcguffins
      third: mcguffins
      gift: rewards
      token: rewards
      boon: boons
    headline: "{villain} and {first}"
    facts: [shape]
  story:
    name: A story
    page: stories
    rulings: [generator-tables, grown-up-themes]
    says: [story generator, one shot, session prep, episode]
    text: One session, on the seven stages.
    roles:
      situation: situations
      threat: threats
      friend: contacts
      home: homes
      place: places
      guard: protections
      clue: clues
      keystone: clues
      prize: mcguffins
      reward: rewards
    headline: The trouble with {threat}
    facts: [situation]

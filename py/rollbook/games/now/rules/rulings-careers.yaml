page: rulings

rulings:
  career-details:
    name: Loose ends in the careers
    gap: >-
      The reference's careers have a few typing slips and mentions of other planets, and some of
      their exploits lean on rules that it doesn't give.
    text: >-
      Southern Shaolin raises AGI, as our copy of the tables has it, and Boom-boom adds 1d6. Planets
      are countries. Heavy specialty needs This ain't heavy, since it uses that weapon. Gossip is
      worth one rank. An antique has the numbers of any melee weapon, pistol or rifle, and a
      sacrificial dagger's special edge changes no number. Knockdown already costs no dice, so
      Takedown and Momentous knockdown save you nothing more.

page: adventure
source: ours

adventures:
  moon-is-repossessed:
    name: The Moon Is Repossessed
    opening: To come.
    seed: moon-662
    hooks:
      - Your ship is lying on its side in the mud, and the next payment is due. You can fly, so everyone
        expects you to do something.
      - One of your crooked friends sold the mayor a cat basket, lined with lead. Your flask is the only
        water for miles.
      - You spent your year as a statue outside the lighthouse, and can nearly remember the song. You also
        can't pass a stray cat.
      - Your invitation to every party includes tonight's auction, with guests. You never learnt to swim,
        and you've seen the horizon.

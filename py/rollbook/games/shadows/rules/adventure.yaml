page: adventure
source: ours

adventures:
  long-candle:
    name: The Long Candle
    opening: To come.
    seed: candle-41
    hooks:
      - A solicitor. Your firm has kept a packet sealed for two hundred years. You opened it, and the letter
        inside is in your handwriting.
      - A Familiar. You have followed {1} for a month without knowing why. You were a person once, and you
        know the way to the island.
      - A night nurse. You sent a patient to the almshouse at Harrow Holm, old Martha Finch. Her letters
        have stopped.
      - A constable. Nineteen paupers have gone to Harrow Holm in ten years, and the parish has recorded
        no burial. Nobody else thinks it odd.

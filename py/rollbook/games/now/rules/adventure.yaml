page: adventure
source: ours

adventures:
  dead-air:
    name: Dead Air
    opening: To come.
    seed: dead-air-35
    hooks:
      - Marlene once talked you through the worst night of your life, with the whole city listening.
      - You grew up on Cannery Row. Your aunt still lives there, and has just turned down a third offer
        for her flat.
      - You did one job for Sterling Crane, the man who bought the station. He never paid.
      - Your old friend Eddie Pruitt can build anything. Last week he paid back all that he owed you, and
        wouldn't say how.

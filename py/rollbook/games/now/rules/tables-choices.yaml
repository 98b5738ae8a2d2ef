page: tables
source: ours

tables:
  catchphrases:
    name: Catchphrases
    text: What strangers shout at an actor with a [catchphrase](exploit:actor-catchphrase).
    says: [one-liner]
    rows:
      - “Not on my shift.”
      - “Keep the change.”
      - “I was told there'd be cake.”
      - “That's going in the report.”
      - “Mind the step.”
      - “Was it something I said?”
      - “Nobody touch anything.”
      - “And they said it couldn't be done.”
  discoveries:
    name: Discoveries
    text: For an archaeologist's [great discovery](exploit:archaeologist-great-discovery).
    says: [relic, lost treasure]
    rows:
      - The tomb of Alexander
      - The Amber Room
      - The lost legion's eagle
      - King John's treasure
      - The Heirloom Seal of China
      - The library of Ivan the Terrible
      - The grave of Genghis Khan
      - The city of Paititi
  quarries:
    name: Quarries
    text: A bounty hunter's [prey](exploit:bounty-hunter-prey).
    says: [who I hunt]
    rows:
      - Humans
      - The Augmented
      - The Chosen
      - Mutants
      - Dogs
      - Big cats
      - Bears
      - Horses
  causes:
    name: Causes
    text: What an [idealist](exploit:politician-idealist) stands for.
    says: [political platform, ideology]
    rows:
      - Clean government
      - A home for everyone
      - Law and order
      - Workers' rights
      - Free trade
      - Saving the wild places
      - A free press
      - Peace at any price
  scoops:
    name: Scoops
    text: For a reporter's [big scoop](exploit:reporter-big-scoop).
    says: [news story, headline]
    rows:
      - The mayor's second set of books
      - The poisoned reservoir
      - The fixed cup final
      - The prison that wasn't on any map
      - The bank with empty vaults
      - The faked drug trial
      - The general who sold his own guns
      - The judge on the mob's payroll
  informants:
    name: Informants
    text: A reporter's [contact](exploit:reporter-contact).
    says: [random contact, source]
    rows:
      - A desk sergeant
      - The mayor's driver
      - A clerk of the court
      - The coroner's assistant
      - A customs officer
      - A prison chaplain
      - A tax inspector
      - An emergency dispatcher
  ports:
    name: Ports
    text: Where a sailor has [a friend and a free drink](exploit:sailor-any-port).
    says: [harbour, port town]
    rows:
      - Marseille
      - Valparaíso
      - Mombasa
      - Singapore
      - Rotterdam
      - New Orleans
      - Busan
      - Piraeus
      - Cape Town
      - Halifax
  standard-works:
    name: Standard works
    text: The book that a [professor](exploit:teacher-professor) wrote.
    says: [book title]
    rows:
      - A Short History of Long Wars
      - First Principles of Chemistry
      - The Criminal Mind
      - Money and Its Habits
      - Dead Languages for the Living
      - The Restless Crust
      - Numbers Without Tears
      - The Law and Its Loopholes
  home-turf:
    name: Home turf
    text: The city that a vigilante calls [my city](exploit:vigilante-my-city).
    says: [random city]
    rows:
      - Chicago
      - Glasgow
      - Hong Kong
      - Lagos
      - Mexico City
      - Mumbai
      - Naples
      - Osaka
      - São Paulo
      - Detroit
  iconic-vehicles:
    name: Iconic vehicles
    text: What a vigilante is [known to drive](exploit:vigilante-iconic-vehicle).
    says: [signature car]
    rows:
      - A matt black muscle car
      - A red racing motorcycle
      - An old yellow taxi
      - A hearse
      - A van with no windows
      - A silver roadster
      - A retired police cruiser
      - A rusty tow truck

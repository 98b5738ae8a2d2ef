page: harm
source: ours

weapons:
  fists:
    name: Fists
    harm: "{numbers.harm.fists}"
    starting: false
    rulings: [weapon-harm]
    says: [unarmed, bare hands]
    text: Or feet, or whatever was on the table.

  claws:
    name: Claws and teeth
    harm: "{numbers.harm.blades}"
    starting: false
    rulings: [weapon-harm]
    says: [talons, natural weapons]
    text: For when your nahual has no thumbs to spare.

  switchblade:
    name: Switchblade
    harm: "{numbers.harm.blades}"
    rulings: [starting-weapon]
    says: [navaja, pocket knife]
    text: It opens letters, too.

  machete:
    name: Machete
    harm: "{numbers.harm.blades}"
    rulings: [starting-weapon]
    says: [big blade, sword]
    text: Nobody asks why you have one in the truck.

  crowbar:
    name: Crowbar
    harm: "{numbers.harm.blades}"
    rulings: [starting-weapon]
    says: [club, iron bar]
    text: It settles doors and arguments alike.

  cattle-prod:
    name: Cattle prod
    harm: "{numbers.harm.blades}"
    rulings: [starting-weapon]
    says: [taser, stun gun]
    text: Rewired at home, well past what the label allows.

  revolver:
    name: Revolver
    harm: "{numbers.harm.guns}"
    rulings: [starting-weapon]
    says: [pistol, handgun]
    text: Older than you are, with the number filed off.

  shotgun:
    name: Shotgun
    harm: "{numbers.harm.guns}"
    rulings: [starting-weapon]
    says: [escopeta, sawn-off]
    text: Sawn short enough for a market bag.

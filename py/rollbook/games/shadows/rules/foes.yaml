page: adventure
source: ours

foes:
  mr-sallow:
    name: Mr Sallow
    text: The warden, soft-voiced and spotless. He has fed his paupers to the candle, and needs it to have been necessary.
    attributes: {brawn: 2, grace: 3, wits: 4, will: 3}
    life_force: 41
    rolls:
      - {name: Reassure, skill: persuasion, rating: 4, text: "Unless a listener beats his total with Perception, he seems only tired and kind."}
      - {name: Fowling gun, skill: shooting, rating: 2, harm: deadly, text: "One shot, for the effect and {numbers.deadly} more, then a round to reload."}
    weakness: Read him the names in the ledger, and every roll to win him over is Easy.
  tallowed:
    name: The Tallowed
    text: What is left of the almsfolk, yellow and soft, with a wick where the tongue was. They come in threes, and want to be warm.
    attributes: {brawn: 3, grace: 1, wits: 1, will: 1}
    rolls:
      - {name: Embrace, skill: melee, rating: 2, harm: half, text: "Half the effect in damage, and you are stuck fast until you succeed with Athletics."}
      - {name: Stand very still, skill: stealth, rating: 5, text: It passes for a heap of wax until someone touches it.}
    weakness: Fire does double damage. One that is called by its name sits down and weeps.
  marsh-hound:
    name: The Marsh Hound
    text: The shadow of a dog that died long ago. It fetches back whoever leaves.
    attributes: {brawn: 4, grace: 4, wits: 2, will: 2}
    rolls:
      - {name: Bite, skill: melee, rating: 3, harm: effect, text: "The effect in damage, and it drags you that many yards towards the chapel."}
      - {name: Track, skill: survival, rating: 5, text: It finds whoever is alone.}
    weakness: It was yours. The name on the collar in the crypt, Patience, brings it to heel for good.
  four-sleepers:
    name: The Four Sleepers
    text: Your own last bodies, dry as paper, in the clothes of 1693. Each rises only against its own soul. These numbers are for one.
    attributes: {brawn: 3, grace: 2, wits: 2, will: 2}
    rolls:
      - {name: Take by the throat, skill: melee, rating: 3, harm: half, text: Half the effect in damage. It is trying to make you look at it.}
      - {name: Accuse, skill: persuasion, rating: 5, text: "It says, in your voice, what you did. Your next roll is Difficult."}
    weakness: Admit aloud that you never meant to come back, and it lies down and opens its hand. Take a Queen from the deck, or any face card if they are gone.
  tabitha-wray:
    name: Tabitha Wray
    text: The fifth of you, sunk to the waist in two centuries of wax. She has not slept. She still loves you, which makes it worse.
    attributes: {brawn: 3, grace: 2, wits: 5, will: 6}
    life_force: 9
    rolls:
      - {name: Draw the years, skill: persuasion, rating: 3, harm: feeds, text: "She calls your essence by name, and feeds. Its effect in life force goes from you into the candle."}
      - {name: Scalding wax, skill: throwing, rating: 4, harm: effect, text: The effect in damage.}
    weakness: All of it is borrowed. She stops for anyone who gives her a true apology. If she goes down with nobody in her place, the candle goes out.
  guest:
    name: The Guest
    text: It eats souls in the gap between one life and the next. While the candle burns, it is only a stain on the wall, in the shape of someone waiting politely.
    attributes: {brawn: 6, grace: 5, wits: 4, will: 6}
    life_force: 60
    rolls:
      - {name: Sup, skill: melee, rating: 4, harm: feeds, text: "It feeds, for the effect in life force. An essence that it empties is never born again, unless the Guest is destroyed."}
      - {name: Wear your shadow, skill: stealth, rating: 3, text: "It hides at someone's heels, and blows aimed at it strike them until a light is thrown on both sides."}
    weakness: Only fire and powers hurt it, and a power does its effect in damage. Caught between the mirrors, it can be cut like flesh, attacks on it are Easy and its own rolls are Difficult. At 0 hit points it is destroyed.

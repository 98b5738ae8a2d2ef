// Everyday English for the search, shared by every game. What people call one rule belongs in
// that rule's `says`, and not here. Any form of a word will do, as the search compares stems.

/** Each line lists words and phrases that can stand for one another. A word may be on several. */
export const SYNONYMS = `
attack, hit, strike, fight, assault, swing, beat up, stab, slash, punch, kick, smack, whack, bash
fight, combat, battle, brawl
shoot, gunfire, gunshot, open fire, snipe
gun, pistol, revolver, rifle, shotgun, handgun, firearm
blade, knife, sword, dagger, machete, axe
grab, grapple, wrestle, tackle, restrain, seize, choke
push, shove, knock
break, smash, force open, bust, destroy
throw, hurl, toss, chuck, lob
explosive, bomb, grenade, dynamite, blow up, explosion
defend, defence, defense, block, parry, protect, guard against
dodge, evade, avoid, duck, sidestep, out of the way
armour, armor, vest, helmet, protection
escape, flee, run away, get away, run off, retreat, outrun, get out
chase, pursue, run after, pursuit
sneak, stealth, creep, tiptoe, hide, unseen, unnoticed, slip past, quietly
surprise, ambush, unawares, off guard
follow, tail, stalk, track
jump, leap, vault
climb, scale, clamber
fall, drop, plummet
carry, lift, haul, lug, drag
damage, harm, hurt, wound, injury, injure, bleed
heal, cure, recover, mend, treat, patch up, bandage, first aid, get better, regain
health, hit points, hp
die, dead, death, dying, killed, perish
unconscious, knocked out, pass out, faint, collapse
rest, sleep, nap, overnight
sick, ill, disease, poison
tired, weary, exhausted
afraid, scared, frightened, terrified, fear, panic
angry, furious, enraged, mad
drunk, tipsy, alcohol, booze
fire, burn, flame, ablaze
dark, darkness, unlit, pitch black
persuade, convince, talk into, talk my way, talk our way, sweet talk, coax, charm, negotiate, plead
seduce, flirt, woo
threaten, intimidate, scare, frighten, bully, menace, coerce
interrogate, question, grill
lie, bluff, deceive, trick, fool, con, pretend, mislead
lie, truth, honest
disguise, impersonate, pose as, dress up
help, assist, aid, support, give a hand, lend a hand, work together
hinder, interfere, obstruct, sabotage
steal, rob, swipe, snatch, pinch, pickpocket, theft, shoplift
buy, purchase, shop, afford
haggle, bargain, barter
money, cash, dollars, coins, gold, funds
cost, price, pay, spend
notice, spot, perceive, see, hear, listen
search, look for, look around, investigate, examine, inspect
know, remember, recall, knowledge, lore
make, create, build, craft, invent, come up with
repair, fix, mend
hack, computer, password
magic, spell, sorcery, supernatural
power, ability, gift
transform, turn into, change into, shapeshift, morph
summon, conjure, invoke
foe, enemy, opponent, monster, villain, bad guy, adversary, creature, npc
ally, friend, buddy, teammate, companion, partner, another player
character, hero, pc
gm, dm, game master, gamemaster, referee, narrator
devil, demon
animal, beast
police, cop
vehicle, car, truck, van, motorbike, motorcycle
equipment, gear, kit, stuff, item, tool
attribute, stat, ability score
xp, experience, exp
improve, advance, level up, upgrade, raise, increase, go up
reduce, lower, lessen, decrease, go down
remove, get rid of, clear, cancel, go away, wear off
end, finish, stop, quit
start, begin
gain, earn, receive
restore, refill, refresh, replenish, recharge, get back, come back
empty, run out, used up, none left, zero, 0
full, filled
succeed, success, pass
fail, failure, miss, botch, fumble, mess up
tie, draw, equal, match, same total, same number
contest, compete, opposed, versus, vs, against each other
bonus, advantage, boost, modifier
penalty, disadvantage, minus, modifier
difficult, hard, harder, difficulty, tricky
easy, easier, simple
reroll, roll again, try again
stack, combine, add together
maximum, max, limit, cap, highest
minimum, min, lowest, fewest
high, higher
low, lower
far, distant, distance, range
near, close, adjacent, next to
fast, quick, speed
previous, past, earlier, former
secret, hidden, private
untrained, unskilled, not trained, no skill
luck, lucky, fortune, chance
session, episode, game night
deck, pack, draw pile
flip, turn over, turn up, reveal
creepy, spooky, eerie, scary
1, one
2, two, both, dual
3, three
4, four
5, five
6, six, sixes
10, ten
`;

/** Each line is a word, and then the forms of it that the stemmer can't tell are the same. */
export const IRREGULAR = `
bleed bled
break broke broken
buy bought
catch caught
choose chose chosen
deal dealt
die died dies dying
draw drew drawn
drink drank
drive drove driven
eat ate eaten
fall fell fallen
fight fought
find found
flee fled
fly flew flown
get got gotten
give gave given
go goes went gone
hide hid
hold held
keep kept
knife knives
know knew known
lie lied lies lying
life lives
lose lost
make made
pay paid
run ran
see saw seen
shoot shot
sleep slept
sneak snuck
speak spoke spoken
spend spent
steal stole stolen
strike struck
swim swam
take took taken
tell told
throw threw thrown
tie tied ties
wear wore worn
win won
`;

/** Words that fill out a question without saying what it is about, beyond the stop list. */
export const VAGUE = `
able actually also anybody anyone anything bit come else even ever get give go guy happen just let
like lot make many mean much need now ok one please put really right rule somebody someone
something still supposed take thing try use want way well work
`;

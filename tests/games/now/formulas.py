"""A character's derived numbers, from the reference's formulas and not from the engine's.

Every constant of a formula is written here. What an exploit gives is read from its record.
"""

from collections import Counter
from math import ceil

LEAST_SCORES = (1, 3, 6, 10, 15, 21, 28, 36)  # For each die.
LEAST_GRADES = (1, 1, 1, 4, 5, 6, 8, 11, 15, 20, 26, 33)  # For each die of a hero's largest pool.
QUALITIES = ["standard", "high", "exceptional", "mastercraft", "artisanal", "legendary"]
SIZES = ["tiny", "small", "medium", "large", "enormous"]
SHIELDS = {"small": 1, "medium": 2, "large": 3}
BODILY = ["acrobatics", "dodging", "foresight"]
MENTAL = ["concentration", "meditation", "bravery", "discipline", "religion", "conviction"]
MENTAL += ["leadership", "psychology", "rulership"]
VITAL = ["resistance", "fortitude", "survival"]
DEFENSIVE = {*BODILY, *MENTAL, *VITAL}
# These two change a size, whose effects are worked out here and not read from their records.
RESIZING = {"tiny": "small", "taller-than-normal": "large"}


def dice(score):
    return sum(score >= least for least in LEAST_SCORES)


class Formulas:
    """For a life that `legality.Audit` has lived again."""

    def __init__(self, life):
        self.life, self.rules, self.character = life, life.rules, life.character
        self.scores, self.skills, self.stats = life.scores, life.skills, life.stats
        self.cap = sum(len(life.careers) >= least for least in LEAST_GRADES)
        self.build = next((RESIZING[id] for id in life.grafts if id in RESIZING), "medium")
        # Each costume after the first is a step finer, and needs no training.
        wears_costume = (self.character["armour"] or {}).get("name") == "Costume"
        self.armour_dice = (life.exploits.count("dark-crusader-costume") - 1) * wears_costume

    def pool(self, attributes, skills=()):
        best = max((self.skills[id] for id in skills), default=0)
        return max(map(self.life.attribute_dice, attributes)) + dice(best)

    def max_pool(self):
        return self.cap

    def size(self):
        return self.build

    def luck(self):
        return self.pool(["luc"]) + self.stats["luck"]

    def health(self):
        pool = self.pool(["end"], ["hardy"]) + self.pool(["wil"])
        rolled = self.life.choices["health"]["roll"]
        assert pool <= rolled <= 6 * pool
        return max(10, rolled) + self.stats["health"]

    def starting_money(self):
        pool = self.pool(["rep"]) + self.pool(["luc"])
        rolled = self.life.choices["money"]["roll"]
        assert pool <= rolled <= 6 * pool
        return max(100, rolled * 20) + self.stats["money"]

    def initiative(self):
        return (
            min(self.cap, self.pool(["int"], ["tactics", "reactions"])) + self.stats["initiative"]
        )

    def pace(self, skill):
        return self.pool(["str"]) + self.pool(["agi"], [skill]) - (self.build == "small")

    def speed(self):
        bonus = self.stats["speed"]
        if "fleet" in self.life.exploits:
            bonus = max(2, bonus - 2)  # It adds to no other.
        return self.pace("running") + bonus

    def speeds(self):
        full = {way for gain in self.life.gains for way in gain.full_speed}
        ways = {"climb": "climbing", "swim": "swimming"}
        if "zero_g" in self.character["speeds"] or "zero-g" in full:
            ways["zero-g"] = "zero-g"
        return {
            way.replace("-", "_"): self.speed() if way in full else ceil(self.pace(skill) / 2)
            for way, skill in ways.items()
        }

    def jump(self):
        def leap(feet):
            feet = (feet + self.stats["jump"]) * (100 + self.stats["jump_percent"]) // 100
            return {"standing": feet // 2, "run_up": feet}

        across = 2 * self.scores["agi"]
        return {"across": leap(across), "up": leap(min(across, self.scores["str"]))}

    def carry(self):
        pounds = (self.scores["str"] + self.scores["end"] + self.skills["carrying"]) * 10
        pounds *= 1.5 if self.build == "large" else 1
        return pounds * (100 + self.stats["carry_percent"]) // 100 + self.stats["carry"]

    def defenses(self):
        held = [self.rules.weapons[it["weapon"]] for it in self.character["attacks"][:-1]]
        # The sheet counts one weapon as being in hand.
        guards = (it.melee_defense + ("shield" in it.traits and SHIELDS[it.size]) for it in held)
        guard = max(guards, default=0)
        suit = self.rules.armour.get((self.character["armour"] or {}).get("id"))
        # The only small heroes are Tiny, whose 4 replaces the usual 2.
        bodily, vital = {"small": (4, -2), "medium": (0, 0), "large": (-4, 2)}[self.build]
        bodily -= 2 if suit and suit.bulk == "medium" else 0
        return {
            id: max(10, ceil(min(self.cap, pool) * 3.5) + change + self.stats[id])
            for id, pool, change in (
                ("melee", self.pool(["str", "agi"], BODILY) + self.armour_dice, bodily + guard),
                ("ranged", self.pool(["agi"], BODILY) + self.armour_dice, bodily),
                ("mental", self.pool(["wil", "cha"], MENTAL), 0),
                ("vital", self.pool(["end"], VITAL), vital),
            )
        }

    def soak(self):
        armour = max(self.life.suits, default=0) + 2 * self.armour_dice
        return max(armour, self.stats["soak"]) + self.stats["stacking_soak"]

    def immune(self):
        types = {type for gain in self.life.gains for type in gain.immune}
        thrice = self.life.exploits.count("survivalist-poison-resistance") == 3
        return sorted(types | ({"poison"} if thrice else set()))

    def soak_against(self):
        total = sum((Counter(gain.soak) for gain in self.life.gains), Counter())
        return {type: soak for type, soak in total.items() if type not in self.immune()}

    def attack_pools(self):
        return [self.attack_pool(attack) for attack in self.character["attacks"]]

    def attack_damage(self):
        return [self.damage(attack) for attack in self.character["attacks"]]

    def attack_ranges(self):
        return [self.range(attack) for attack in self.character["attacks"]]

    def weapon_pools(self):
        """Of each weapon skill that they have, with the cheapest weapon that does damage."""
        weapons = [it for it in self.rules.weapons.values() if it.damage and not it.retired]
        pools = {}
        for it in sorted(weapons, key=lambda it: it.cost):
            if self.skills[it.skill] and it.skill not in self.rules.skill_groups["unarmed"].skills:
                pools.setdefault(
                    it.skill, self.attack_pool({"weapon": it.id, "quality": "standard"})
                )
        return pools

    def skill_dice(self, weapon):
        """Of the best skill that can be used with it, or with no weapon."""
        if not weapon:
            return max(dice(self.skills[id]) for id in self.rules.skill_groups["unarmed"].skills)
        skills = [weapon.skill]
        arts = [it for it in self.life.gains if it.martial_skill == "martial-arts"]
        if any({weapon.skill, weapon.group} & set(it.martial_weapons) for it in arts):
            skills.append("martial-arts")
        if "prisoner-shiv" in self.life.exploits and weapon.skill in ("knives", "clubs"):
            skills.append("brawling")
        return max(dice(self.skills[id]) for id in skills)

    def attack_pool(self, attack):
        weapon = self.rules.weapons.get(attack["weapon"])
        heavy = bool(weapon) and "heavy" in weapon.traits
        if weapon and weapon.group == "firearm" and not heavy:
            attributes = ["agi", "int"]
        elif heavy or (weapon and SIZES.index(weapon.size) > SIZES.index(self.build)):
            attributes = ["str"]
        else:
            attributes = ["str", "agi"]
        skill = self.skill_dice(weapon)
        formed = self.pool(attributes) + skill + min(skill, QUALITIES.index(attack["quality"]))
        return min(self.cap, formed) - (heavy and self.scores["str"] < 8)

    def damage(self, attack):
        weapon = self.rules.weapons.get(attack["weapon"])
        if weapon and not weapon.damage:
            return None
        if weapon:
            count, flat, names = weapon.damage.dice, weapon.damage.bonus, {weapon.id, weapon.skill}
        else:
            count, flat, names = 1 + (self.build == "large"), 0, {"unarmed", attack["skill"]}
        extra = Counter()  # Iron fist's dice add to no others.
        for gain in self.life.gains:
            extra[gain.overlaps] += sum(more for id, more in gain.damage.items() if id in names)
        count += max(extra.values(), default=0) + attack.get("extra_dice", 0)
        is_a_gun = weapon and weapon.group == "firearm"
        flat += max(self.skill_dice(weapon), 0 if is_a_gun else self.pool(["str"]))
        return f"{count}d6+{flat}" if flat else f"{count}d6"

    def range(self, attack):
        if not (weapon := self.rules.weapons.get(attack["weapon"])):
            return 0
        percent = 100 + self.stats["range"]
        percent += 50 * ("thrown" in weapon.traits and ("jock-athlete", "arm") in self.life.perks)
        is_longer = "heavy-gunner-long-range" in self.life.exploits
        # Ten feet are two squares.
        return weapon.range * percent // 100 + 2 * (is_longer and weapon.skill == "heavy-weapons")


def on_the_sheet(character):
    """Each number that `Formulas` has a method for, by that method's name."""
    plain = "max_pool size luck health starting_money initiative speed speeds jump carry defenses"
    attacks = character["attacks"]
    return {id: character[id] for id in plain.split()} | {
        "weapon_pools": character["weapon_pools"],
        "soak": character["soak"],
        "soak_against": character["soak_against"],
        "immune": sorted(character["immune"]),
        "attack_pools": [it["pool"] for it in attacks],
        "attack_damage": [it["damage"] for it in attacks],
        "attack_ranges": [it["range"] for it in attacks],
    }

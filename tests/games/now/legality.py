"""Whether a character is legal, worked out from the records alone and not by the creation code."""

from collections import Counter

from tests.games.now.formulas import DEFENSIVE, RESIZING, dice

SCORES = dict.fromkeys(["str", "agi", "end", "int", "log", "wil", "cha", "luc"], 3)
SCORES |= {"rep": 0, "chi": 0}
TARGETS = {"challenging": 13, "difficult": 16, "demanding": 21}
STANCES = "term:stances"
GRAFTS = {
    "augmented": [["major alteration"], ["minor alteration"] * 2],
    "mutant": [
        ["cosmetic mutation", "major mutation"],
        ["cosmetic mutation", "minor mutation", "minor mutation"],
    ],
}


class Audit:
    """Lives a character's life again, asserting each rule on the way."""

    def __init__(self, rules, character):
        self.rules, self.character, self.choices = rules, character, character["choices"]
        self.scores, self.skills, self.stats = dict(SCORES), Counter(), Counter()
        self.exploits, self.grafts, self.careers, self.subjects = [], [], [], []
        self.gains, self.perks, self.gifts, self.barred, self.suits = [], [], [], [], []
        self.age, self.forced, self.picks = 0, None, {}

    def run(self):
        character, choices = self.character, self.choices
        self.heritage()
        assert len(character["careers"]) == character["grade"] == 5
        for number, id in enumerate(character["careers"], 1):
            self.grade(number, id)
        assert choices["free-exploit"] in ("aim", "feint")
        self.take_at("free-exploit", [""])
        self.take_at("universal-exploit", ["", STANCES])
        assert ("age-exploit" in choices) == bool(self.age_band)
        if self.age_band:
            self.take_at("age-exploit", [f"term:{self.age_band}"])
        self.trait()
        assert character["attributes"] == self.scores
        assert character["skills"] == self.skills
        assert sorted(character["exploits"]) == sorted(self.exploits)
        assert character["picks"].keys() == self.picks.keys()
        assert (character["age"], character["edition"]) == (self.age, 2)
        assert character["next_career"] == self.forced
        self.shopping()
        self.issued_kit()
        return self

    @property
    def age_band(self):
        age = self.age / 2 if "longevity" in self.grafts else self.age
        return "young" if age < 21 else "old" if age >= 60 else None

    def attribute_dice(self, id, scores=None):
        more = sum(gain.attribute_dice.get(id, 0) for gain in self.gains)
        if id == "wil":
            more -= sum(graft in ("memory-chip", "skill-implant") for graft in self.grafts) // 2
        return dice((scores or self.scores)[id]) + more

    def members(self, ids):
        groups = self.rules.skill_groups
        return {skill for id in ids for skill in (groups[id].skills if id in groups else [id])}

    def add(self, attributes):
        for id, points in attributes.items():
            if self.age_band != "old" or id not in ("str", "agi", "end"):
                self.scores[id] += points
        if self.character["heritage"] == "augmented":
            self.scores["chi"] = 0

    def learn(self, skills, count, allowed):
        assert len(set(skills)) == len(skills) == count
        assert set(skills) <= allowed
        self.skills.update(skills)

    def gain(self, gain):
        if not gain:
            return
        self.gains.append(gain)
        self.add(gain.attributes)
        self.stats.update(gain.stats)
        self.skills.update(gain.ranks)
        self.skills |= Counter(gain.at_least)
        self.forced = gain.next_career or self.forced
        self.barred += [*gain.closes_careers, *gain.closes_exploits]
        self.exploits = [id for id in self.exploits if id not in gain.closes_exploits]
        if outfit := gain.armour:
            self.suits.append(outfit.soak or self.rules.armour[outfit.like].soak)

    def qualifies(self, record):
        def holds(needs):
            return (
                all(self.scores[id] >= least for id, least in needs.attributes.items())
                and all(
                    any(self.skills[skill] >= needs.ranks for skill in self.members([id]))
                    for id in needs.skills
                )
                and set(needs.exploits) <= set(self.exploits)
                and set(needs.careers) <= set(self.careers)
                and self.age <= (needs.oldest or 999)
            )

        met = not record.requires or any(map(holds, record.requires))
        return met and record.id not in self.barred

    def heritage(self):
        id, choices = self.character["heritage"], self.choices
        heritage = self.rules.heritages[id]
        self.add(heritage.attributes)
        if id == "human":
            assert choices["boost-1"] != choices["boost-2"]
            self.add({choices["boost-1"]: 2, choices["boost-2"]: 1})
        self.learn(
            choices["heritage-skills"], 3, self.members(heritage.skills or self.rules.skills)
        )
        for exploit in self.rules.exploits.values():
            if exploit.of == f"heritage:{id}" and not exploit.retired:
                self.take(exploit, self.picked(exploit, "talents"))
        for step in ("graft", "second-graft", "cosmetic"):
            if graft := self.rules.grafts.get(choices.get(step)):
                assert not graft.retired
                assert graft.id not in self.grafts
                self.grafts.append(graft.id)
                self.gain(None if graft.id in RESIZING else graft.gain)
                self.choose(graft, self.picked(graft, f"{step}-picks"))
        assert self.character["grafts"] == self.grafts
        kinds = (f"{it.rank} {it.type}" for it in map(self.rules.grafts.get, self.grafts))
        assert sorted(kinds) in GRAFTS.get(id, [[]])
        assert not RESIZING.keys() <= set(self.grafts), "both small and large"

    def grade(self, number, id):
        career = (self.rules.origins if number == 1 else self.rules.careers)[id]
        assert self.qualifies(career)
        assert self.forced in (None, id)
        if number > 1 and not career.for_children:
            self.age = max(17, self.age)
        assert self.character["life"][number - 1]["began"] == self.age
        self.forced, before = None, dict(self.scores)
        self.careers.append(id)
        self.add(career.attributes)
        if id == "prisoner" and "prisoner-prison-tough" in self.exploits:
            self.stats.update(["melee", "ranged", "mental"])
        self.learn(self.choices[f"skills-{number}"], 2, self.members(career.skills) | DEFENSIVE)
        exploit = self.rules.exploits[self.choices[f"exploit-{number}"]]
        assert exploit.of in ("", STANCES, career.key)
        assert (exploit.id, number) != ("politician-corruption", 5)
        subject = self.take(exploit, self.choices.get(f"picks-{number}", []))
        if exploit.id == "prisoner-prison-tough":
            self.stats.update(["melee", "ranged", "mental"] * (self.careers.count(id) - 1))
        rolled, years = self.choices.get(f"dice-{number}", {}), career.years
        for key, roll in (("career", career.roll), ("exploit", exploit.roll)):
            if roll:
                pool = self.attribute_dice(roll.check, before) if roll.check else 0
                self.roll(roll, rolled[key], min(5, pool + dice(self.skills[subject])) or roll.dice)
        served = rolled.get("years", years.plus)
        assert years.dice <= served - years.plus <= 6 * years.dice
        self.age = max(12, self.age + served)

    def roll(self, roll, total, pool):
        assert pool <= total <= 6 * pool
        if roll.stat:
            self.stats[roll.stat] += total * roll.times
        elif total in roll.faces or total >= TARGETS.get(roll.benchmark, 999):
            self.gain(roll.gain)

    def picked(self, record, step):
        """What was chosen for a record outside any grade."""
        if record.choice:
            self.picks[record.key] = self.choices[step]
        return self.picks.get(record.key, [])

    def take_at(self, step, owners):
        exploit = self.rules.exploits[self.choices[step]]
        assert exploit.of in owners
        self.take(exploit, self.picked(exploit, f"{step}-picks"))

    def take(self, exploit, picks=(), waived=False):
        """Returns the subject, for a degree."""
        assert not exploit.retired
        assert waived or self.qualifies(exploit)
        earlier = self.exploits.count(exploit.id)
        assert earlier < (self.exploits.count(exploit.per) if exploit.per else exploit.most or 9)
        self.exploits.append(exploit.id)
        stances = sum(self.rules.exploits[id].of == STANCES for id in self.exploits)
        assert stances <= self.attribute_dice("chi")
        self.gain(exploit.gain)
        self.choose(exploit, picks)
        if exploit.id == "college-bachelor":
            self.subjects += picks
        elif exploit.id == "college-masters":
            self.skills[self.subjects[earlier]] += 1
        elif exploit.id == "college-doctorate":
            self.skills |= Counter({self.subjects[earlier]: 6})
        return self.subjects[earlier] if exploit.of == "career:college" else None

    def choose(self, record, picks):
        if not (choice := record.choice):
            return
        assert 0 < len(set(picks)) == len(picks) <= choice.count
        for id in picks:
            if choice.table:
                assert id in [row.text for row in self.rules.tables[choice.table].rows]
            elif choice.skills or choice.any_skill:
                assert choice.any_skill or id in self.members(choice.skills)
                assert not (choice.unknown and self.skills[id])
                self.skills |= Counter({id: max(self.skills[id] + choice.ranks, choice.at_least)})
            elif choice.universal:
                assert self.rules.exploits[id].of in ("", STANCES)
                self.take(self.rules.exploits[id])
            elif choice.styles or choice.exploits:
                assert id in choice.exploits or self.rules.exploits[id].style in choice.styles
                self.take(self.rules.exploits[id], waived=True)
            elif choice.perks:
                self.perks.append((record.id, id))
                self.gain(choice.perks[id].gain)
            else:
                self.gifts.append((id, choice.quality, choice.damage))

    def trait(self):
        trait = self.rules.traits[self.character["trait"]]
        rivals = {id: score for id, score in self.scores.items() if id not in ("luc", "chi")}
        assert not trait.retired
        assert rivals[trait.attribute] == (min if trait.when == "lowest" else max)(rivals.values())
        self.gain(trait.gain)

    def price(self, item):
        return item.cents // 2 if "street-tough-fell-off-a-truck" in self.exploits else item.cents

    def shopping(self):
        character, rules = self.character, self.rules
        *armed, unarmed = character["attacks"]
        assert unarmed["weapon"] is None
        owned = Counter({(id, "standard", 0): count for id, count in character["gear"].items()})
        owned.update(
            (it["weapon"], it["quality"], it.get("extra_dice", 0))
            for it in armed
            if not it.get("lent")
        )
        owned.subtract(self.gifts)
        assert min(owned.values(), default=0) >= 0
        assert {how[1:] for how in owned.elements()} <= {("standard", 0)}
        bought = [(rules.gear.get(id) or rules.weapons[id]) for id, _, _ in owned.elements()]
        if suit := rules.armour.get(self.choices["armour"]):
            bought.append(suit)
            self.suits.append(suit.soak)
        assert bool(character["armour"]) == bool(self.suits)
        spent = sum(map(self.price, bought))
        assert round(character["money"] * 100) == character["starting_money"] * 100 - spent >= 0

    def issued_kit(self):
        """Any of the skills that tie for best may be the one that is armed."""
        weapons = [it for it in self.rules.weapons.values() if it.damage and not it.retired]
        best = max(self.skills[it.skill] for it in weapons)
        gifts = {it.skill for it in weapons if it.id in [id for id, _, _ in self.gifts]}
        allowed = [] if best else [[]]
        for skill in {it.skill for it in weapons if best and self.skills[it.skill] == best}:
            prices = {it.id: self.price(it) for it in weapons if it.skill == skill}
            least = min(prices.values())
            if skill in gifts or least <= self.character["starting_money"] * 100:
                allowed.append([])
            else:
                allowed += [[id] for id, price in prices.items() if price == least]
        lent = [it["weapon"] for it in self.character["attacks"] if it.get("lent")]
        assert lent in (allowed if "issued-kit" in self.choices.get("settings", ()) else [[]])

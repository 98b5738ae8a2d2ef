// Ranks the search index that the build wrote. Loaded when the search is first opened.

import MiniSearch from "../vendor/minisearch.js";
import { questionReader } from "./question.js";
import { isStop, stem, substance, words } from "./words.js";

/**
 * @typedef {object} Entry
 * @property {string} id Its address, from the site's root.
 * @property {string} title
 * @property {string} text
 * @property {string[]} says
 * @property {string} game
 * @property {string} place
 * @property {number} weight
 * @property {boolean} [secret] It is part of an adventure, and so for a GM alone.
 */

/**
 * @typedef {object} Label An entry's title, or one of the things that people call it.
 * @property {Entry} entry
 * @property {boolean} isTitle
 * @property {string} gist
 * @property {string[]} stems
 * @property {number[]} substances How much of its meaning each word carries.
 */

/**
 * @typedef {object} Match Where one term of a question is found in one entry. All from 0 to 1.
 * @property {number} sure How sure the surest reading that was found is.
 * @property {number} text How much its text is about the term.
 * @property {[Label, number][]} labels Those that hold the term, and how surely.
 */

/** @typedef {Map<Label, Set<number>>} Covered The places of the words that a question holds. */

// The most that an entry can gain from one word, in a label and in its text.
const IN_LABEL = 0.9;
const IN_TEXT = 0.45;
// What a label is worth when the question holds next to none of it.
const LEAST = 0.2;
// Added to that for a title, over the number of words typed: a word or two is often part of a name.
const NAMING = 0.5;
// Powers below 1. One favours fitting several words over fitting one well, and the other keeps
// an entry's kind from outweighing what it says.
const BREADTH = 0.8;
const KIND = 0.4;

/** @param {Entry[]} entries */
export async function finder(entries) {
  const { textsWith, labelsWith, vocabulary } = await indexOf(entries);
  const read = questionReader(vocabulary);

  /**
   * @param {import("./question.js").Term} term
   * @param {Covered} covered Added to.
   */
  function matchesOf({ readings }, covered) {
    /** @type {Map<Entry, Match>} */
    const matches = new Map();
    const matchFor = (/** @type {Entry} */ entry, /** @type {number} */ sure) => {
      const match = held(matches, entry, () => ({ sure, text: 0, labels: [] }));
      match.sure = Math.max(match.sure, sure);
      return match;
    };
    for (const [reading, sure] of readings) {
      for (const { entry, share } of textsWith(reading)) {
        const match = matchFor(entry, sure);
        match.text = Math.max(match.text, sure * share);
      }
      for (const { label, places } of labelsWith(reading)) {
        matchFor(label.entry, sure).labels.push([label, sure]);
        for (const place of places) held(covered, label, () => new Set()).add(place);
      }
    }
    return matches;
  }

  /**
   * Best first: the reader's own game, then whatever is called just what they typed, then
   * whatever fits the most of their words. A word counts once, in its best reading.
   * @param {string} query
   * @param {string} game
   * @returns {Entry[]}
   */
  return (query, game) => {
    /** @type {Covered} */
    const covered = new Map();
    const terms = read(query).map((term) => ({ ...term, matches: matchesOf(term, covered) }));
    const inGame = (/** @type {Entry} */ entry) => !game || entry.game === game;
    const size = entries.filter(inGame).length;

    /** @type {Map<Entry, number>} */
    const scores = new Map();
    for (const { weight, matches } of terms) {
      // A word that is all over the reader's game says little. Doubtful readings barely count.
      let holders = 1;
      for (const [entry, { sure }] of matches) holders += inGame(entry) ? sure ** 3 : 0;
      const worth = weight * Math.log(1 + size / holders);
      for (const [entry, match] of matches) {
        const gain = (worth * fit(match, covered, terms.length)) ** BREADTH;
        scores.set(entry, (scores.get(entry) ?? 0) + gain);
      }
    }

    const asked = gistOf(words(query));
    /** @type {Map<Entry, number>} */
    const named = new Map();
    for (const { entry, gist, isTitle } of covered.keys()) {
      if (gist !== asked || entry.weight < 1) continue;
      named.set(entry, Math.max(named.get(entry) ?? 0, isTitle ? 2 : 1));
    }
    return [...scores]
      .map(([entry, score]) => ({
        entry,
        near: Number(inGame(entry)),
        named: named.get(entry) ?? 0,
        score: score * entry.weight ** KIND,
      }))
      .sort((a, b) => b.near - a.near || b.named - a.named || b.score - a.score)
      .map(({ entry }) => entry);
  };
}

/**
 * How well an entry answers one term, from 0 to 1. A label counts for as much of it as the whole
 * question holds, so "hit" alone does little for "take the hit for someone".
 * @param {Match} match
 * @param {Covered} covered
 * @param {number} typed How many words the question has.
 */
function fit({ text, labels }, covered, typed) {
  let best = 0;
  for (const [label, sure] of labels) {
    const places = covered.get(label);
    const coverage =
      sum(label.substances.filter((_, at) => places?.has(at))) / sum(label.substances);
    const least = LEAST + (label.isTitle ? NAMING / typed : 0);
    best = Math.max(best, sure * (least + (1 - least) * coverage ** 2));
  }
  return 1 - (1 - best * IN_LABEL) * (1 - text * IN_TEXT);
}

/** @param {Entry[]} entries */
async function indexOf(entries) {
  /** @type {Set<string>} */
  const vocabulary = new Set();
  const texts = new MiniSearch({
    fields: ["text"],
    tokenize: words,
    processTerm: (word) => {
      vocabulary.add(word);
      return isStop(word) ? null : stem(word);
    },
    // What we look up is a stem already, or a phrase, which only a label can hold.
    searchOptions: {
      tokenize: (it) => [it],
      processTerm: (it) => it,
      bm25: { k: 1.2, b: 0.6, d: 0 },
    },
  });
  await texts.addAllAsync(
    entries.map(({ text }, id) => ({ id, text })),
    { chunkSize: 200 },
  );

  /** @type {Map<string, Label[]>} */
  const labels = new Map();
  for (const entry of entries) {
    for (const [at, name] of [entry.title, ...entry.says].entries()) {
      const all = words(name);
      const stems = all.map(stem);
      const substances = all.map(substance);
      const label = { entry, isTitle: at === 0, gist: gistOf(all), stems, substances };
      for (const word of all) vocabulary.add(word);
      for (const it of new Set(stems)) held(labels, it, () => []).push(label);
    }
  }

  /** @type {Map<string, {entry: Entry, share: number}[]>} */
  const looked = new Map();
  return {
    vocabulary,
    /** Each with its score as a share of the best. Kept, as every keystroke asks again. */
    textsWith: (/** @type {string} */ reading) =>
      held(looked, reading, () =>
        texts.search(reading).flatMap(({ id, score }, _, [best]) => {
          const entry = entries[id];
          return entry && best ? { entry, share: score / best.score } : [];
        }),
      ),
    labelsWith(/** @type {string} */ reading) {
      const run = reading.split(" ");
      return (labels.get(run[0] ?? "") ?? []).flatMap((label) => {
        const { stems } = label;
        const start = stems.findIndex((_, at) => run.every((it, step) => stems[at + step] === it));
        return start < 0 ? [] : { label, places: run.map((_, step) => start + step) };
      });
    },
  };
}

/**
 * The same for two ways to put one phrase, such as "Make a mask" and "how do I make masks".
 * @param {string[]} all Its words.
 */
function gistOf(all) {
  const meant = all.filter((word) => !isStop(word));
  return (meant.length ? meant : all).map(stem).join(" ");
}

/** @param {number[]} numbers */
function sum(numbers) {
  return numbers.reduce((total, it) => total + it, 0);
}

/**
 * The map's value for a key, made if it has none.
 * @template K, V
 * @param {Map<K, V>} map
 * @param {K} key
 * @param {() => NoInfer<V>} make
 */
function held(map, key, make) {
  const value = map.get(key) ?? make();
  map.set(key, value);
  return value;
}

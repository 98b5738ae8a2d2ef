// Reads what was typed: which words matter, and what else each may stand for.

import MiniSearch from "../vendor/minisearch.js";
import { SYNONYMS } from "./synonyms.js";
import { isStop, stem, substance, synonyms, words } from "./words.js";

/**
 * @typedef {object} Term One word of a question.
 * @property {number} weight How much it matters, before its rarity is known.
 * @property {Map<string, number>} readings The stems and phrases that it may mean, and how surely.
 */

// How surely a typed word means another, against 1 for itself.
const SYNONYM = 0.7;
const UNFINISHED = 0.8;
const MISTYPED = 0.6;
const LITERAL = 0.5; // "Hand" in "lend a hand" is seldom a hand of cards.
const LONGER = 0.3; // "Hand" is a word, but may be on its way to "handcuffs".

// The weight that a phrase's words share, against 1 for a word alone.
const PHRASE = 1.5;
const LONGEST_PHRASE = 4;

/**
 * @param {Iterable<string>} vocabulary Every word on the site.
 * @returns {(query: string) => Term[]}
 */
export function questionReader(vocabulary) {
  // Half-typed and mistyped words are matched to whole words, as stems have lost their endings.
  const known = new Set([...vocabulary, ...words(SYNONYMS)].filter((word) => !isStop(word)));
  const spellings = new MiniSearch({ fields: ["text"] });
  spellings.add({ id: 0, text: [...known].join(" ") });

  /**
   * @param {string} word
   * @param {boolean} typing Whether more letters may follow.
   * @returns {[string, number][]}
   */
  function guesses(word, typing) {
    const whole = isStop(word) || known.has(word);
    const like = (/** @type {{prefix?: boolean, fuzzy?: number}} */ options) =>
      (spellings.search(word, options)[0]?.terms ?? []).map(stem);
    const endings = typing && word.length > 1 ? like({ prefix: true }) : [];
    const typos = !whole && word.length > 4 ? like({ fuzzy: 0.2 }) : [];
    return [
      ...scaled(typos, MISTYPED),
      ...scaled(endings, whole ? LONGER : UNFINISHED),
      [stem(word), 1],
    ];
  }

  return (query) => {
    const typed = words(query);
    const phrases = phrasesIn(typed);
    const unfinished = /[\s?.!]$/.test(query) ? -1 : typed.length - 1;

    /** @type {Map<string, Term>} By what each reads as, so that a word said twice counts once. */
    const terms = new Map();
    for (const [at, word] of typed.entries()) {
      const within = phrases.filter(({ start, end }) => start <= at && at < end);
      const runs = within.map(({ phrase }) => phrase);
      const alone = guesses(word, at === unfinished);
      const meant = [
        ...alone.flatMap(([it, sure]) => scaled([it], sure * (runs.length ? LITERAL : 1))),
        ...scaled(runs, 1),
      ];
      const alike = meant.flatMap(([it, sure]) => scaled(synonyms.get(it) ?? [], sure * SYNONYM));
      const longest = Math.max(0, ...within.map(({ start, end }) => end - start));
      terms.set([stem(word), ...runs].join(), {
        weight: longest ? PHRASE / longest : substance(word),
        // Sorted so that a reading that comes twice keeps its surest.
        readings: new Map([...meant, ...alike].sort((a, b) => a[1] - b[1])),
      });
    }
    return [...terms.values()];
  };
}

/**
 * @param {string[]} readings
 * @param {number} sure
 * @returns {[string, number][]}
 */
function scaled(readings, sure) {
  return readings.map((reading) => [reading, sure]);
}

/**
 * The runs of words that mean one thing together, such as "run away".
 * @param {string[]} typed
 */
function phrasesIn(typed) {
  const stems = typed.map(stem);
  const found = [];
  for (let start = 0; start < stems.length; start++) {
    for (let end = start + 2; end <= Math.min(start + LONGEST_PHRASE, stems.length); end++) {
      const phrase = stems.slice(start, end).join(" ");
      if (synonyms.has(phrase)) found.push({ phrase, start, end });
    }
  }
  return found;
}

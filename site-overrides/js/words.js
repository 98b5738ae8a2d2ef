// Turns text into the words that the search compares.

import { stemmer } from "../vendor/stemmer.js";
import { stopwords } from "../vendor/stopwords.js";
import { IRREGULAR, SYNONYMS, VAGUE } from "./synonyms.js";

/**
 * Lower case, without accents or punctuation.
 * @param {string} text
 * @returns {string[]}
 */
export function words(text) {
  const plain = text.normalize("NFKD").replace(/[\p{M}'’]/gu, "");
  return plain.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** @param {string} text */
const lines = (text) => text.trim().split("\n");

/** Begins with the irregular forms, and remembers each word stemmed since. */
const STEMS = new Map(
  lines(IRREGULAR)
    .map(words)
    .flatMap(([root = "", ...forms]) => forms.map((form) => [form, stemmer(root)])),
);

/** @param {string} word */
export function stem(word) {
  const found = STEMS.get(word) ?? stemmer(word);
  STEMS.set(word, found);
  return found;
}

// Without their apostrophes, these stop words would be taken for words that matter.
const LOOKALIKES = ["he'll", "she'll", "we'll", "she'd", "we'd"];
const STOP = new Set(stopwords.filter((word) => !LOOKALIKES.includes(word)).flatMap(words));
const VAGUE_STEMS = new Set(words(VAGUE).map(stem));

/** @param {string} word */
export const isStop = (word) => STOP.has(word);

/**
 * How much a word can say about the subject of a phrase, from 0 to 1.
 * @param {string} word
 */
export function substance(word) {
  if (isStop(word)) return 0.1;
  return VAGUE_STEMS.has(stem(word)) ? 0.3 : 1;
}

/**
 * For each word or phrase, its stems joined by spaces, the others that mean the same.
 * @type {Map<string, string[]>}
 */
export const synonyms = new Map();
for (const line of lines(SYNONYMS)) {
  const group = line.split(",").map((phrase) => words(phrase).map(stem).join(" "));
  for (const phrase of group) {
    synonyms.set(phrase, [...(synonyms.get(phrase) ?? []), ...group.filter((it) => it !== phrase)]);
  }
}

// Web APIs that are newer than our oldest browsers, and that the site works without.

interface HTMLDetailsElement {
  /** Before Safari 17.2 and Firefox 130, opening one doesn't close the others. */
  name: string;
}

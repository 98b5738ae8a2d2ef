// Makes each textarea in a form as tall as its text. Loaded only where CSS has no `field-sizing`.

/** @type {WeakMap<HTMLTextAreaElement, {shape: string, height: Animation}>} */
const fitted = new WeakMap();

/** @param {HTMLTextAreaElement} field */
function fit(field) {
  const shape = `${field.offsetWidth} ${field.value}`;
  const before = fitted.get(field);
  if (!field.offsetWidth || before?.shape === shape) return;
  const { scrollX, scrollY } = window;
  before?.height.cancel();
  const needed = `${field.scrollHeight + field.offsetHeight - field.clientHeight}px`;
  // A finished animation holds the height, as a redraw would strip a `style` attribute.
  const height = field.animate({ height: [needed, needed] }, { fill: "both" });
  fitted.set(field, { shape, height });
  if (window.scrollY !== scrollY) scrollTo(scrollX, scrollY); // The page was shorter for a moment.
}

function fitAll() {
  for (const field of document.querySelectorAll("textarea")) if (field.form) fit(field);
}

new MutationObserver(fitAll).observe(document.body, {
  subtree: true,
  childList: true,
  characterData: true,
  attributeFilter: ["open", "hidden", "data-shown"],
});
addEventListener("input", fitAll);
addEventListener("resize", fitAll);
fitAll();

export {};

// Scripts hold no sentences. A page gives them theirs, already worded: see macros/words.html.

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

// As in device/common/wording.py: a right-to-left name must not move the signs beside it.
export const isolated = (value) => (RIGHT_TO_LEFT.test(value) ? `\u2068${value}\u2069` : value);

/** The page's words of that name, with each {parameter} filled in. */
export function words(name, parameters = {}) {
  const { textContent } = document.querySelector(`[data-words-for="${name}"]`);
  return textContent.replace(/\{(\w+)\}/g, (blank, key) => isolated(parameters[key] ?? blank));
}

// Scripts hold no sentences. A page gives them theirs, already worded: see macros/words.html.

/** The page's words of that name, with each {parameter} filled in. */
export function words(name, parameters = {}) {
  const { textContent } = document.querySelector(`[data-words-for="${name}"]`);
  return textContent.replace(/\{(\w+)\}/g, (blank, key) => parameters[key] ?? blank);
}

export function plain(sentence) {
  return sentence
    .replace(/[;.] `(?!tallymate )(?:help|[a-z]+ [^`]+)` [^.`]+\.$/, ".")
    .replace(/(^|\. )`(?!tallymate )([a-z])([^`]*)`/g, (_, stop, first, rest) => stop + first.toUpperCase() + rest)
    .replace(/(^|[ (])`([a-z][^`]*)`/g, "$1$2");
}

// The table marks commands for the terminal as `go`. See device/panel/wording.py.

export function plain(sentence) {
  return sentence
    .replace(/[;.] `(?!tallymate )(?:help|[a-z]+ [^`]+)` [^.`]+\.$/, ".")
    .replace(/(^|\. )`(?!tallymate )([a-z])([^`]*)`/g, (_, stop, first, rest) => stop + first.toUpperCase() + rest)
    .replace(/(^|[ (])`([a-z][^`]*)`/g, "$1$2");
}

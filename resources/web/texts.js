// The app's own translations, in the browser's language.

/** @type {Record<string, string | [string, string]>} A plural has the forms for one and for several. */
let catalogue = {};

/** Loads the first of the browser's languages that the server has. */
export async function loadTexts() {
  const wanted = navigator.languages.map((tag) => tag.replace(/-.*/, "").toLowerCase());
  for (const candidate of new Set([...wanted, "en"])) {
    const response = await fetch(`texts/${candidate}.json`);
    if (response.status === 404) continue;
    catalogue = await response.json();
    document.documentElement.lang = candidate;
    return;
  }
}

export function language() {
  return document.documentElement.lang;
}

/**
 * @param {string} source A literal, which packaging/update_translations.py collects. It may have
 *   the `&` of one of the app's mnemonics, so that both share a translation.
 * @param {Record<string, string | number>} fields They fill `{name}`; `n` also chooses a plural.
 */
export function tr(source, fields = {}) {
  const found = catalogue[source] ?? source;
  const text = typeof found === "string" ? found : found[isSingular(Number(fields.n)) ? 0 : 1];
  // One pass, so that nothing in a player's name is taken for a placeholder.
  return text.replace(/&|%n|\{(\w+)\}/g, (mark, name) =>
    mark === "&" ? "" : String(fields[name ?? "n"]),
  );
}

/** @param {number} count */
function isSingular(count) {
  return new Intl.PluralRules(language()).select(count) === "one";
}

/** @param {string[]} names */
export function listed(names) {
  return new Intl.ListFormat(language()).format(names);
}

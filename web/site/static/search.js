// Lists the rules and disputes that fit the query, above the pages that Sphinx finds. search.py writes RULES.
// Sphinx's search page brings `Stemmer` and `stopwords`, and uses this `splitQuery` in place of its own.

/** A rule's id is one word, and so is "G.O.A.T.". */
function splitQuery(text) {
  const joined = text.replace(/\b(?:\p{L}\.){2,}\p{L}?\b/gu, (letters) => letters.replaceAll(".", ""));
  return joined.match(/\b[CS]\d+\.\d+\b|[\p{L}\p{N}_]+/giu) ?? [];
}

/** Those with the most of the query's words, best first. A word counts for more if it is rare, or in a title. */
function rulesFor(query) {
  const stemmer = new Stemmer();
  const stems = (text) =>
    splitQuery(text.toLowerCase()).flatMap((word) => (stopwords.has(word) ? [] : [stemmer.stemWord(word)]));
  const wanted = [...new Set(stems(query))];
  const weights = RULES.map(({ title, text, more }) => {
    const [inTitle, inText, inMore] = [title, text, more].map(stems);
    const share = (words, word) => words.filter((each) => each === word).length / Math.sqrt(words.length || 1);
    return wanted.map((word) => 2 * share(inTitle, word) + share(inText, word) + share(inMore, word) / 4);
  });
  const rarity = wanted.map((_, at) => Math.log(1 + RULES.length / (1 + weights.filter((row) => row[at]).length)));
  const found = RULES.map((entry, index) => ({
    entry,
    words: weights[index].filter(Boolean).length,
    score: weights[index].reduce((sum, weight, at) => sum + Math.sqrt(weight) * rarity[at], 0),
  }));
  const most = Math.max(...found.map(({ words }) => words));
  if (most <= wanted.length / 2) return [];
  return found
    .filter(({ words }) => words === most)
    .sort((one, other) => other.score - one.score)
    .map(({ entry }) => entry);
}

addEventListener("DOMContentLoaded", () => {
  const SHOWN = 8;
  const make = (tag, properties, ...children) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };
  const item = ({ kind, game, address, title, text }) =>
    make(
      "li",
      {},
      make("a", { href: address }, title),
      make("span", { className: "kind" }, ` A ${kind} of ${game === "combo" ? "Combo" : "SK8COMBO"}`),
      make("p", { className: "context" }, text),
    );
  const list = (entries) => make("ul", { className: "search" }, ...entries.map(item));

  const found = rulesFor(new URLSearchParams(location.search).get("q") ?? "");
  if (found.length === 0) return;
  const section = make("section", { id: "rules-found" }, make("h2", {}, "Rules and disputes"), list(found.slice(0, SHOWN)));
  const rest = found.slice(SHOWN);
  if (rest.length > 0) section.append(make("details", {}, make("summary", {}, `${rest.length} more`), list(rest)));
  document.getElementById("search-results").prepend(section);
});

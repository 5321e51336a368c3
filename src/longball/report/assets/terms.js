// Explains each term of the glossary under the first card of the screen that uses it.
const TERM = new RegExp(
  `(?<![\\p{L}\\p{N}.])(?:${Object.keys(contents.glossary)
    .sort((a, b) => b.length - a.length)
    .map((term) => term.replaceAll("+", "\\+"))
    .join("|")})(?![\\p{L}\\p{N}])`,
  "gu",
);

function explainTerms(root) {
  const explained = new Set();
  for (const card of all("figure, section", root)) {
    const text = all("figcaption > *, th, dt, .facts:not(.compact) dd", card).map((part) => part.innerHTML).join(" ");
    const terms = [...new Set(text.match(TERM))].filter((term) => !explained.has(term));
    terms.forEach((term) => explained.add(term));
    const entries = terms.flatMap((term) => [element("dfn", {}, term), `: ${contents.glossary[term]} `]);
    if (terms.length) (card.closest(".pair") ?? card).append(element("p", { className: "terms wide" }, ...entries));
  }
}

// Finds batters by name. Each has an id, a name and his team in each season that has a page.
const MATCHES_SHOWN = 8;
const batters = new Map(contents.batters.map((batter) => [batter.id, batter]));

const nearestSeason = (batter, season) =>
  Object.hasOwn(batter.teams, season) ? season : Object.keys(batter.teams).at(-1);

// A whole word beats the start of one, which beats the middle: Ian, Iannetta, Giancarlo.
function distance(word, name) {
  const parts = foldedWords(name);
  if (parts.includes(word)) return 0;
  if (parts.some((_, first) => parts.slice(first).join("").startsWith(word))) return 1;
  return parts.join("").includes(word) ? 2 : Infinity;
}

function findBatters(text, season) {
  const words = foldedWords(text);
  return contents.batters
    .map((batter) => ({
      ...batter,
      season: nearestSeason(batter, season),
      distance: words.reduce((sum, word) => sum + distance(word, batter.name), 0),
    }))
    .filter((match) => match.distance < Infinity)
    .sort((a, b) => a.distance - b.distance || (b.season === season) - (a.season === season));
}

// `address` gives the link for a batter's "season/id".
function startSearch(box, address) {
  const [input, list] = box.children;
  const close = () => list.replaceChildren();
  function suggest() {
    if (!input.value.trim()) return close();
    const found = findBatters(input.value, seasonMenu.value);
    const links = found.slice(0, MATCHES_SHOWN).map(({ id, name, teams, season }) =>
      element("a", { href: address(`${season}/${id}`) }, name, " ", element("small", {}, `${teams[season]} ${season}`)));
    const more = found.length - links.length;
    const remark = more ? `and ${more} more` : found.length ? "" : "No batter matches.";
    list.replaceChildren(...links, ...(remark && [element("p", {}, remark)]));
  }
  input.addEventListener("input", suggest);
  input.addEventListener("focus", suggest);
  box.addEventListener("keydown", (event) => {
    const stops = [input, ...all("a", list)];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Escape") close();
    else if (event.key === "Enter" && event.target === input) stops[1]?.click();
    else if (step) stops[stops.indexOf(event.target) + step]?.focus();
    else return;
    event.preventDefault();
  });
  list.addEventListener("click", ({ target }) => {
    if (!target.closest("a")) return;
    input.value = "";
    // On a phone this puts the keyboard away.
    input.blur();
  });
}

document.addEventListener("click", ({ target }) => {
  if (!target.matches(".search input")) setTimeout(() => all(".matches").forEach((list) => list.replaceChildren()));
});

// A link goes to the batter's nearest page, or is plain text if this report has none.
function mendLinks(root) {
  for (const link of all('a[href^="#batter/"]', root)) {
    const [, season, id] = link.getAttribute("href").split("/");
    const batter = batters.get(id);
    if (batter) link.setAttribute("href", `#batter/${nearestSeason(batter, season)}/${id}`);
    else link.removeAttribute("href");
  }
}

// Sets two batters' pages side by side, with the cards of one title in one row.
function sideBySide(pages) {
  const titleOf = (card) => card.querySelector("h3")?.textContent ?? `${card.tagName} ${card.className}`;
  const cards = pages.map(({ grid }) => Map.groupBy(grid.children, titleOf));
  const rows = [...new Set(cards.flatMap((found) => [...found.keys()]))].map((title) => {
    const sides = cards.map((found, side) => {
      const own = found.get(title) ?? [];
      own.forEach((card) => card.querySelector("figcaption")?.prepend(element("small", {}, pages[side].title)));
      return element("div", {}, ...own);
    });
    return element("div", { className: "pair wide" }, ...sides);
  });
  return element("div", { className: "grid" }, ...rows);
}

// A box under the name that finds another batter, or a link that puts him away again.
function offerComparison(grid, address, other) {
  const box = byId("compare").content.firstElementChild.cloneNode(true);
  startSearch(box, (found) => `#${address}?vs=${found}`);
  const tools = element("div", { className: "tools wide" }, box);
  if (other) {
    tools.append(element("a", { href: `#${address}` }, "Stop comparing"), element("input", { name: "vs", hidden: true }));
  }
  grid.firstElementChild.after(tools);
}

// Shows the screen that the address names: #section/season/batter?setting=value.
const screens = new Map(Object.entries(contents.screens));
const pack = remembered((name) => unpack(name).json());
const note = (...parts) => element("p", { className: "note wide" }, ...parts);
const hasSeason = (season) => [...seasonMenu.options].some(({ value }) => value === season);
// Swedish dates are written as ISO's are, and this one is in the reader's time zone.
const today = () => new Date().toLocaleDateString("sv");
let shown;

// The address of a screen that exists, as near as can be to the one asked for.
function resolve(path) {
  const [section, asked, id] = path.split("/");
  const season = hasSeason(asked) ? asked : seasonMenu.value;
  if (section === "batter" && batters.has(id)) {
    return `batter/${hasSeason(asked) ? asked : nearestSeason(batters.get(id), season)}/${id}`;
  }
  const wanted = section === "batter" ? "batters" : section;
  return [`${wanted}/${season}`, wanted].find((address) => screens.has(address)) ?? "today";
}

async function load(address) {
  if (screens.has(address)) {
    const { title, html } = (await pack(screens.get(address)))[address];
    return { title, grid: element("div", { innerHTML: html }).firstElementChild };
  }
  const [, season, id] = address.split("/");
  const { name, teams } = batters.get(id);
  const links = Object.keys(teams).map((other) => element("a", { href: `#batter/${other}/${id}` }, other));
  const grid = element("div", { className: "grid" },
    element("header", { className: "wide" }, element("h2", {}, name)),
    note(`He has no page for ${season}. This report has him in these seasons.`),
    element("p", { className: "links wide" }, ...links));
  return { title: `${name}, ${season}`, grid };
}

async function loadBatter(address, other) {
  const pages = await Promise.all([address, ...(other ? [other] : [])].map(load));
  const grid = other ? sideBySide(pages) : pages[0].grid;
  offerComparison(grid, address, other);
  return { title: pages.map(({ title }) => title).join(" and "), grid };
}

// Gives each named control its value from the address, and opens the alternatives chosen.
function applySettings(root, settings) {
  for (const control of all("[name]", root)) {
    const values = control.options && [...control.options].map(({ value }) => value);
    const offers = (value) => values?.includes(value) ?? true;
    if (control.name === "day") control.value = values.find((day) => day >= today()) ?? values[0];
    control.dataset.usual = control.value;
    if (settings.has(control.name) && offers(settings.get(control.name))) control.value = settings.get(control.name);
    const choice = control.closest("label")?.parentNode;
    if (!choice?.matches(".choice")) continue;
    choice.append(all(":scope > template", choice)[control.selectedIndex].content);
    applySettings(choice.lastElementChild, settings);
  }
}

// The address is read off the screen, so that it cannot describe anything else.
function writeAddress() {
  const changed = all("[name]", main).filter((control) => control.value !== control.dataset.usual);
  const query = String(new URLSearchParams(changed.map(({ name, value }) => [name, value]))).replaceAll("%2F", "/");
  history.replaceState(history.state, "", `#${shown}${query && "?"}${query}`);
}

function markMenus(address) {
  const [section, season] = address.split("/");
  if (season) seasonMenu.value = season;
  seasonMenu.hidden = !season;
  for (const link of all("nav a")) {
    const isCurrent = link.dataset.section === (section === "batter" ? "batters" : section);
    link.ariaCurrent = isCurrent ? "page" : null;
    link.hash = resolve(link.dataset.section);
    if (isCurrent) link.parentNode.scrollLeft = link.offsetLeft - link.parentNode.clientWidth / 2;
  }
}

async function follow(top = history.state?.top ?? 0) {
  const request = (follow.latest = Symbol());
  main.ariaBusy = true;
  const [path, ...query] = location.hash.slice(1).split("?");
  const [address, settings] = [resolve(path), new URLSearchParams(query.join("?"))];
  const other = `batter/${settings.get("vs")}`;
  const { title, grid } = await (address.startsWith("batter/") ? loadBatter(address, screens.has(other) && other) : load(address));
  applySettings(grid, settings);
  if (grid.querySelector(".board")) await loadTables();
  if (request !== follow.latest) return;

  all("[data-from]", grid).forEach((warning) => (warning.hidden = today() < warning.dataset.from));
  mendLinks(grid);
  explainTerms(grid);
  stopCharts();
  DataTable?.tables({ api: true }).destroy(true);
  main.replaceChildren(grid);
  all(".chart", grid).forEach(startChart);
  all(".board", grid).forEach((board) => startBoard(board, writeAddress));
  shown = address;
  markMenus(address);
  writeAddress();
  document.title = [title, ...all(".choice > label option:checked", grid).map(({ text }) => text), "longball"].join(" \u00B7 ");
  scrollTo(0, top);
  main.ariaBusy = false;
}

main.addEventListener("change", async ({ target }) => {
  if (!target.matches(".choice > label select")) return;
  writeAddress();
  await follow(scrollY);
  main.querySelector(`[name="${target.name}"]`)?.focus({ preventScroll: true });
});
seasonMenu.addEventListener("change", () => {
  location.hash = location.hash.replace(/\/\d+/, `/${seasonMenu.value}`);
});
// Back returns to the place that was left. The browser would try before the screen is there.
history.scrollRestoration = "manual";
document.addEventListener("click", ({ target }) => {
  if (target.closest("a[href^='#']")) history.replaceState({ top: scrollY }, "");
});
addEventListener("hashchange", () => follow());
startSearch(document.querySelector(".masthead .search"), (found) => `#batter/${found}`);
follow();

"use strict";
const byId = (id) => document.getElementById(id);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const embedded = (element) => JSON.parse(element.textContent);

// Charts are drawn as they come near the screen.
const template = embedded(byId("chart-template"));
const nearby = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    if (!isIntersecting || !target.offsetWidth) continue;
    if (target.data) {
      // The window may have changed size while the chart was hidden.
      Plotly.relayout(target, { autosize: true });
      continue;
    }
    const { data, layout } = embedded(target.nextElementSibling);
    Plotly.newPlot(target, data, { ...layout, template }, { responsive: true, displayModeBar: false });
  }
}, { rootMargin: "300px" });
const watchCharts = (root) => all(".chart", root).forEach((chart) => nearby.observe(chart));

function choose(menu) {
  for (const panel of all("[data-panel]")) {
    if (panel.dataset.panel === menu.dataset.choice) panel.hidden = panel.dataset.option !== menu.value;
  }
}

function sortBy(heading) {
  const isText = heading.classList.contains("text");
  const order = heading.getAttribute("aria-sort");
  const sign = (order ? order === "descending" : isText) ? 1 : -1;
  all("th", heading.parentNode).forEach((other) => other.removeAttribute("aria-sort"));
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const value = (row) => row.cells[heading.cellIndex].dataset.value;
  const compare = isText ? new Intl.Collator().compare : (a, b) => parseFloat(a) - parseFloat(b);
  const body = heading.closest("table").tBodies[0];
  const known = [...body.rows].filter((row) => value(row) !== undefined);
  body.prepend(...known.sort((a, b) => sign * compare(value(a), value(b))));
}

// Accents, case and punctuation don't count, so that "acuna" finds Acuña and "jd" finds J. D.
const fold = (text) => text.normalize("NFD").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
const batters = embedded(byId("batter-index"));
const seasonMenu = document.querySelector("[data-choice=season]");

function search() {
  const words = byId("search").value.split(/\s+/).map(fold).filter(Boolean);
  const found = batters.filter(({ name }) => words.every((word) => fold(name).includes(word)));
  const links = found.slice(0, 12).map(({ id, name, team, seasons }) => {
    const season = seasons.includes(seasonMenu.value) ? seasonMenu.value : seasons[0];
    const href = `#batter/${season}/${encodeURIComponent(id)}`;
    return Object.assign(document.createElement("a"), { href, textContent: `${name}, ${team} ${season}` });
  });
  if (found.length > links.length) links.push(`and ${found.length - links.length} more`);
  byId("matches").replaceChildren(...(!words.length ? [] : found.length ? links : ["No batter matches."]));
}

async function unpack(element) {
  const bytes = Uint8Array.from(atob(element.textContent), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).json();
}

const unpacked = {};
let currentBatter = batters[0]?.id;
async function showBatter(season = seasonMenu.value) {
  const packed = byId(`batters-${season}`);
  const request = (showBatter.latest = Symbol());
  const pages = packed ? await (unpacked[season] ??= unpack(packed)) : {};
  if (request !== showBatter.latest) return;
  const page = byId("batter");
  all(".chart", page).forEach((chart) => (nearby.unobserve(chart), Plotly.purge(chart)));
  if (Object.hasOwn(pages, currentBatter)) {
    page.innerHTML = pages[currentBatter];
  } else {
    const name = batters.find(({ id }) => id === currentBatter)?.name ?? "That batter";
    const textContent = `${name} has no page for ${season} in this report.`;
    page.replaceChildren(Object.assign(document.createElement("p"), { className: "note", textContent }));
  }
  watchCharts(page);
}

function follow(hash) {
  const [kind, season, id] = hash.split("/");
  if (kind !== "#batter" || !id) return false;
  byId("batters").scrollIntoView();
  if (!batters.length) return true;
  currentBatter = decodeURIComponent(id);
  if (byId(`batters-${season}`)) seasonMenu.value = season;
  choose(seasonMenu);
  showBatter(season);
  return true;
}

document.addEventListener("change", ({ target }) => {
  if (target.dataset.choice) choose(target);
  if (target === seasonMenu && batters.length) (search(), showBatter());
});
document.addEventListener("click", ({ target }) => {
  if (target.matches("[data-sort]")) sortBy(target.parentNode);
  if (target.matches("[data-fold]")) {
    const isFolded = target.parentNode.querySelector("table").classList.toggle("folded");
    target.setAttribute("aria-expanded", !isFolded);
  }
  // A link to the address already shown fires no hashchange.
  if (target.hash && target.hash === location.hash) follow(target.hash);
});
byId("search")?.addEventListener("input", search);
byId("search")?.addEventListener("keydown", ({ key }) => {
  if (key === "Enter") byId("matches").querySelector("a")?.click();
});
addEventListener("hashchange", () => follow(location.hash));
watchCharts(document);
if (!follow(location.hash) && batters.length) showBatter();

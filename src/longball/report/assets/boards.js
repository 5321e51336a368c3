// Leaderboards. DataTables sorts, filters and pages them, and holds their headings in place.
let DataTable;

async function loadTables() {
  DataTable = (await library("datatables")).jQuery.fn.dataTable;
  // Unknown figures go last, whichever way a column is sorted.
  const isUnknown = (value) => value === "" || value === null;
  const compare = (sign) => (a, b) => isUnknown(a) - isUnknown(b) || sign * (a - b);
  DataTable.type("figure", { order: { asc: compare(1), desc: compare(-1) } });
}

const sorting = (isText) =>
  isText ? { type: "html", orderSequence: ["asc", "desc"] } : { type: "figure", orderSequence: ["desc", "asc"] };

function dataTable(table, options) {
  return new DataTable(table, {
    order: [],
    orderMulti: false,
    pageLength: 50,
    scrollX: true,
    scrollY: "68vh",
    scrollCollapse: true,
    fixedColumns: true,
    layout: { topStart: null, topEnd: null, bottomEnd: { paging: { buttons: 5, firstLast: false } } },
    language: { info: "_START_ to _END_ of _TOTAL_", infoEmpty: "", infoFiltered: "", zeroRecords: "Nobody matches." },
    ...options,
  });
}

function passes(filter, cell) {
  if (!filter.value) return true;
  if (filter.type === "number") return Number(cell) >= Number(filter.value);
  if (filter.type === "search") return foldedWords(filter.value).every((word) => fold(cell).includes(word));
  return cell.split("/").includes(filter.value);
}

// A spreadsheet would run text that starts like a formula, so an apostrophe goes before it.
const csvText = (text) => `"${text.replace(/^(?=\s*[=+\-@]|[\t\r\n])/, "'").replaceAll('"', '""')}"`;

function download(name, lines) {
  // The byte-order mark tells Excel that accents are UTF-8.
  const file = new Blob(["\uFEFF", ...lines.map((cells) => `${cells.join(",")}\r\n`)], { type: "text/csv" });
  element("a", { href: URL.createObjectURL(file), download: `${foldedWords(name).join("-")}.csv` }).click();
}

// The board's whole state is in its named inputs, and `changed` is called whenever that moves.
function startBoard(board, changed) {
  const headings = all("th", board).map((th) => ({ key: th.dataset.key, text: th.textContent, isText: th.matches(".text") }));
  const place = (key) => headings.findIndex((heading) => heading.key === key);
  const rows = all("tbody tr", board).map((row) => ({
    id: row.dataset.id,
    cells: [...row.cells].map((cell) => cell.dataset.order ?? cell.textContent),
  }));
  const filters = all("[data-column]", board);
  const [sort, page] = all(".sort, .page", board);
  const [sortKey, direction] = sort.value.split(".");
  const table = dataTable(board.querySelector("table"), {
    columns: headings.map(({ isText }) => sorting(isText)),
    order: place(sortKey) < 0 ? [] : [[place(sortKey), direction === "asc" ? "asc" : "desc"]],
  });
  table.search.fixed("filters", (_text, _data, index) =>
    filters.every((filter) => passes(filter, rows[index].cells[place(filter.dataset.column)])));
  function record() {
    const [column, way] = table.order()[0] ?? [];
    sort.value = way ? `${headings[column].key}.${way}` : "";
    page.value = table.page() + 1;
  }
  table.draw();
  if (page.value > 1 && page.value <= table.page.info().pages) table.page(parseInt(page.value) - 1).draw("page");
  record();
  table.on("draw", () => (record(), changed()));
  filters.forEach((filter) => filter.addEventListener("input", () => table.draw()));

  board.querySelector(".filters button").addEventListener("click", () => {
    const kept = table.rows({ search: "applied" }).indexes().toArray().map((index) => rows[index]);
    const withId = (cells, id) => (rows[0].id ? [...cells, csvText(id)] : cells);
    download(board.closest("figure").querySelector("h3").textContent, [
      withId(headings.map(({ text }) => csvText(text)), "player_id"),
      ...kept.map(({ id, cells }) => withId(cells.map((cell, at) => (headings[at].isText ? csvText(cell) : cell)), id)),
    ]);
  });
}

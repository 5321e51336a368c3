// Draws charts, and gives each one's figures both as tooltips and as a table.
// layout.meta lists what a point holds: the key in its trace, a heading and a plotly format.
const isMeasured = (trace) => trace.hoverinfo !== "skip";
const seriesName = (trace) => trace.meta ?? trace.name;
const valuesOf = (trace, { key }) => key.split(".").reduce((part, name) => part[name], trace);

// Text arrives escaped, and goes on as it came to plotly and to DataTables.
function show(value, format) {
  if (typeof value !== "number") return value ?? "\u2013";
  const [, digits = 0, kind] = format.match(/\.(\d)~?([f%])/) ?? [];
  const style = kind === "%" ? "percent" : "decimal";
  const useGrouping = format.includes(",");
  return value.toLocaleString("en-US", { style, useGrouping, minimumFractionDigits: digits, maximumFractionDigits: digits });
}

// Series that share their x: a row for each x, and a column for each series.
function sharedRows(traces, [x, y]) {
  const series = traces.map((trace) => new Map(trace.x.map((at, index) => [at, trace.y[index]])));
  const rows = [...new Set(traces.flatMap((trace) => trace.x))]
    .map((at) => [at, ...series.map((values) => values.get(at) ?? null)])
    .filter(([, ...values]) => values.some((value) => value !== null));
  return { fields: [x, ...traces.map((trace) => ({ ...y, heading: seriesName(trace) }))], rows };
}

// Otherwise a row for each point.
function pointRows(traces, fields, isNamed) {
  const rows = traces.flatMap((trace) => {
    const columns = fields.map((field) => valuesOf(trace, field));
    return columns[0].map((_, index) => [...columns.map((values) => values[index]), ...(isNamed ? [seriesName(trace)] : [])]);
  });
  return { fields: [...fields, ...(isNamed ? [{ heading: "Series" }] : [])], rows };
}

function figuresOf({ data, layout }, traces = data.filter(isMeasured)) {
  if (layout.hovermode === "x") return sharedRows(traces, layout.meta);
  return pointRows(traces, layout.meta, data.filter(isMeasured).length > 1);
}

const tooltips = ({ fields, rows }) =>
  rows.map((row) =>
    row.flatMap((value, at) => (value === null ? [] : `${fields[at].heading}: <b>${show(value, fields[at].format)}</b>`)).join("<br>"));

function withTooltips(figure) {
  const told = (trace, figures) => ({ ...trace, hoverinfo: "text", hovertext: tooltips(figures) });
  if (figure.layout.hovermode !== "x") {
    return figure.data.map((trace) => (isMeasured(trace) ? told(trace, figuresOf(figure, [trace])) : trace));
  }
  // One unseen series tells each x. Plotly's own tooltip would fill a gap from a neighbouring x.
  const figures = figuresOf(figure);
  const x = figures.rows.map(([at]) => at);
  const y = figures.rows.map(([, ...values]) => values.find((value) => value !== null));
  const teller = told({ x, y, mode: "markers", opacity: 0, showlegend: false }, figures);
  return [...figure.data.map((trace) => ({ ...trace, hoverinfo: "skip" })), teller];
}

async function listFigures(figure, details) {
  await loadTables();
  const { fields, rows } = figuresOf(figure);
  const columns = fields.map(({ heading, format }, at) => {
    const isText = typeof rows[0]?.[at] === "string";
    const render = (value, use) => (use === "display" ? show(value, format) : value);
    return { title: heading, className: isText ? "text" : "", render, ...sorting(isText) };
  });
  dataTable(details.appendChild(element("table", {})), { data: rows, columns, scrollY: "300px" });
}

const figureOf = (chart) => JSON.parse(chart.nextElementSibling.textContent);
const nearby = new IntersectionObserver(async (entries) => {
  for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
    nearby.unobserve(target);
    await library("plotly");
    if (!target.isConnected) continue;
    const figure = figureOf(target);
    const layout = { ...figure.layout, template: contents.chart_template };
    Plotly.newPlot(target, withTooltips(figure), layout, { responsive: true, displayModeBar: false });
  }
}, { rootMargin: "300px" });

function startChart(chart) {
  nearby.observe(chart);
  const figure = figureOf(chart);
  if (!figure.data.some(isMeasured)) return;
  const details = element("details", {}, element("summary", {}, "Show the figures"));
  details.addEventListener("toggle", () => listFigures(figure, details), { once: true });
  chart.nextElementSibling.after(details);
}

function stopCharts() {
  nearby.disconnect();
  all(".js-plotly-plot").forEach((chart) => Plotly.purge(chart));
}

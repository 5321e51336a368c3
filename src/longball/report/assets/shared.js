// What the other scripts share: the file's contents, and a few ways to handle elements.
const byId = (id) => document.getElementById(id);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const contents = JSON.parse(byId("contents").textContent);
const main = document.querySelector("main");
const seasonMenu = byId("season");

// Children that are strings become text, never HTML.
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// Accents, case and punctuation don't count, so that "acuna" finds Acuña and "jd" finds J. D.
const fold = (text) => text.normalize("NFD").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
const foldedWords = (text) => text.split(/[\s-]+/).map(fold).filter(Boolean);

function remembered(compute) {
  const known = new Map();
  return (key) => known.get(key) ?? known.set(key, compute(key)).get(key);
}

function unpack(name) {
  const bytes = Uint8Array.from(atob(byId(`pack-${name}`).textContent), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}

// A library is unpacked when a screen first needs it, which keeps the opening quick.
const library = remembered(async (name) => {
  const code = new Blob([await unpack(name).arrayBuffer()], { type: "text/javascript" });
  return import(URL.createObjectURL(code));
});

"use strict";
const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);

const table = byId("pair-table");
const rows = [...table.tBodies[0].rows];
const plain = (text) => text.normalize("NFD").replaceAll("g", "ɡ").replaceAll(":", "ː");
const sounds = new Map(rows.map((row) => [row, [0, 1].map((i) => plain(row.cells[i].textContent))]));
const known = new Set([...sounds.values()].flat());

// A whole symbol finds only itself. Anything else finds the rows that hold it, in any case.
function search() {
  const terms = plain(byId("search").value).split(/\s+/).filter(Boolean);
  for (const row of rows) {
    const text = () => [...row.cells].map((cell) => plain(cell.textContent).toLowerCase()).join(" ");
    row.hidden = !terms.every((term) =>
      known.has(term) ? sounds.get(row).includes(term) : text().includes(term.toLowerCase()));
  }
  byId("matches").value = `${rows.filter((row) => !row.hidden).length} of ${rows.length} rows`;
}

function sortBy(heading) {
  const isNumber = heading.classList.contains("number");
  const rises = heading.ariaSort ? heading.ariaSort === "descending" : !isNumber;
  for (const other of heading.parentElement.cells) other.ariaSort = null;
  heading.ariaSort = rises ? "ascending" : "descending";
  const text = (row) => row.cells[heading.cellIndex].textContent;
  const compare = isNumber ? (a, b) => a - b : new Intl.Collator("en", { numeric: true }).compare;
  rows.sort((a, b) => !text(a) - !text(b) || (rises ? 1 : -1) * compare(text(a), text(b)));
  table.tBodies[0].append(...rows);
}

function cut() {
  const { leaves, cuts, pie } = data.tree;
  const classes = Number(byId("slider").value);
  const starts = [0, ...cuts.slice(0, classes - 1)].sort((a, b) => a - b);
  byId("cut").replaceChildren(...starts.map((start, i) => {
    const item = document.createElement("li");
    item.textContent = leaves.slice(start, starts[i + 1]).flat().join(" ");
    return item;
  }));
  const kept = pie[classes - 1];
  byId("pie").value = `${classes} class${classes > 1 ? "es" : ""}: PIE ${kept.toFixed(1)}%`;
  byId("knife").setAttribute("transform", `translate(${(kept + (pie[classes - 2] ?? -4)) / 2})`);
}

function readSquare(event) {
  const box = byId("squares").getBoundingClientRect();
  const last = data.symbols.length - 1;
  const at = (share) => Math.max(0, Math.min(last, Math.floor(share * (last + 1))));
  const [x, y] = [at((event.clientX - box.left) / box.width), at((event.clientY - box.top) / box.height)];
  byId("square").value = `${data.symbols[y]} and ${data.symbols[x]}: ${data.kl[y][x].toFixed(2)}`;
}

byId("search").addEventListener("input", search);
for (const heading of table.tHead.rows[0].cells) heading.addEventListener("click", () => sortBy(heading));
for (const type of ["pointermove", "pointerdown"]) byId("squares").addEventListener(type, readSquare);
search();
if (data.tree) {
  byId("slider").addEventListener("input", cut);
  cut();
}

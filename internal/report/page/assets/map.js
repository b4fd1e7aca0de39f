// The map of namespaces by kind.

const MAP_KINDS = 40;
const MAP_NAMESPACES_PER_PAGE = 20;

// mapRank puts what gates before what does not, so that a replaced pod does not hide a live failure.
function mapRank(object) {
  const rank = STATUSES.indexOf(object.status);
  return object.excuse ? STATUSES.indexOf("Progressing") + (rank + 1) / 10 : rank;
}

function addTo(groups, key, object, rank) {
  if (!groups.has(key)) groups.set(key, { key, rank: Infinity, worst: 0, total: 0, cells: new Map() });
  const group = groups.get(key);
  if (rank < group.rank) Object.assign(group, { rank, worst: 0, status: object.status, excused: Boolean(object.excuse) });
  if (rank === group.rank) group.worst++;
  group.total++;
  return group;
}

// toggleOnMap keeps the clicked control where it is on screen, although the sections above it change height.
function toggleOnMap(event, namespace, kind) {
  const { id } = event.currentTarget;
  const top = event.currentTarget.getBoundingClientRect().top;
  const across = document.querySelector(".map-frame").scrollLeft;
  const selected = filters.namespace === namespace && filters.kind === kind;
  setFilters(selected ? { namespace: "", kind: "" } : { namespace, kind });
  document.querySelector(".map-frame").scrollLeft = across;
  const again = document.getElementById(id);
  again?.focus({ preventScroll: true });
  if (again) scrollBy(0, again.getBoundingClientRect().top - top);
}

function mapButton(selector, namespace, kind, label, ...content) {
  return el(selector, {
    type: "button", id: `map:${namespace}:${kind}`, title: label, "aria-label": label,
    "aria-pressed": filters.namespace === namespace && filters.kind === kind,
    onclick: (event) => toggleOnMap(event, namespace, kind),
  }, content);
}

function mapCell(namespace, kind) {
  const cell = namespace.cells.get(kind.key);
  if (!cell) return el("td");
  const label = `${kind.key} in ${namespace.key}: ${number(cell.worst)} of ${number(cell.total)} ${cell.status}${cell.excused ? ", does not fail the run" : ""}`;
  const figure = cell.worst < 1000 ? String(cell.worst) : `${Math.round(cell.worst / 1000)}k`;
  return el("td", mapButton(`button.cell.${cell.status}${cell.excused ? ".excused" : ""}`, namespace.key, kind.key, label, symbol(cell.status), figure));
}

function drawMap() {
  const namespaces = new Map();
  const kinds = new Map();
  for (const object of data.listed) {
    if (!object.onMap || (object.status === "Unchecked" && filters.status !== "Unchecked")) continue;
    const rank = mapRank(object);
    addTo(addTo(namespaces, namespaceOf(object), object, rank).cells, object.type, object, rank);
    addTo(kinds, object.type, object, rank);
  }
  if (!kinds.size) return el("p.empty", "No object with a verdict to show.");
  const worstFirst = (groups) => [...groups.values()].sort((a, b) => a.rank - b.rank || b.worst - a.worst || (a.key < b.key ? -1 : 1));
  const columns = worstFirst(kinds).slice(0, MAP_KINDS);
  const rows = worstFirst(namespaces);
  const body = el("tbody");
  const row = (namespace) => el("tr",
    el("th", { scope: "row" }, mapButton("button.label", namespace.key, "", namespace.key, namespace.key)),
    columns.map((kind) => mapCell(namespace, kind)));
  const head = el("thead", el("tr", el("td"), columns.map((kind) => el("th", { scope: "col" }, mapButton("button.label", "", kind.key, kind.key, kind.key)))));
  const selectedAt = rows.findIndex((namespace) => namespace.key === filters.namespace);
  return [
    el("p.faint", "Each cell counts the objects in its worst status; a dashed one does not fail the run. Click a cell, namespace or kind to filter.",
      kinds.size > MAP_KINDS && ` The ${MAP_KINDS} worst of ${number(kinds.size)} kinds are shown.`),
    el("div.panel.map-frame", el("table.map", head, body)),
    paged(body, rows, Math.max(MAP_NAMESPACES_PER_PAGE, Math.min(selectedAt + 1, 500)), row),
  ];
}

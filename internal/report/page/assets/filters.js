// The filters live in the address's fragment, so that a view can be linked to and the Back button works.

const FILTERS = ["q", "status", "namespace", "kind", "gate", "change", "cause", "within"];
const filters = {};
const controls = { chips: [], inputs: {} };

function readAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  for (const name of FILTERS) filters[name] = address.get(name) ?? "";
  return address.get("incident");
}

function setFilters(changes) {
  Object.assign(filters, changes);
  const address = new URLSearchParams(Object.entries(filters).filter(([, value]) => value));
  try {
    history.replaceState(null, "", `#${address}`);
  } catch {
    // A sandboxed viewer has no history, and the filters work without it.
  }
  redraw();
}

const clearFilters = () => setFilters(Object.fromEntries(FILTERS.map((name) => [name, ""])));
const isFiltered = () => FILTERS.some((name) => filters[name]);

function haystackOf(object) {
  const { type, group, status, reason, excuse, detail } = object;
  object.haystack ||= [type, `${object.kind}/${object.name}`, qualifiedName(object), group, status, reason, messageOf(object), excuse, ...(detail?.asides ?? [])]
    .join("\n")
    .toLowerCase();
  return object.haystack;
}

// applyFilters marks the objects that match. The map ignores its own two filters, so that it stays in place when clicked.
function applyFilters() {
  const words = filters.q.toLowerCase().split(/\s+/).filter(Boolean);
  const chosen = data.incidents.filter(({ anchor, causes }) => (!filters.within || anchor === filters.within) && (!filters.cause || causeName(causes[0]) === filters.cause));
  const within = (filters.within || filters.cause) && new Set(chosen.flatMap((incident) => incident.members));
  for (const object of data.objects) {
    object.onMap =
      (!filters.status || object.status === filters.status) &&
      (!filters.gate || (filters.gate === "gating" ? object.gates : object.excuse) !== "") &&
      (!filters.change || object.change === filters.change) &&
      (!within || within.has(object)) &&
      words.every((word) => haystackOf(object).includes(word));
    object.matches = object.onMap && (!filters.namespace || namespaceOf(object) === filters.namespace) && (!filters.kind || object.type === filters.kind);
  }
  return {
    objects: data.listed.filter((object) => object.matches),
    incidents: chosen.filter((incident) => incident.members.some((member) => member.matches)),
  };
}

function chooser(name, everything, values) {
  const select = el("select", { id: `filter-${name}`, "aria-label": everything, onchange: () => setFilters({ [name]: select.value }) });
  select.append(el("option", { value: "" }, everything));
  for (const value of values) select.append(el("option", { value }, value));
  return (controls.inputs[name] = select);
}

function statusChip(status) {
  const toggle = () => setFilters({ status: filters.status === status ? "" : status });
  const chip = el(`button.chip.${status}`, { type: "button", "data-status": status, onclick: toggle },
    symbol(status), " ", el("b", number(overview.summary[status])), " ", status);
  controls.chips.push(chip);
  return chip;
}

function filterBar() {
  const distinct = (value) => [...new Set(data.listed.map(value))].sort();
  let typing;
  const search = el("input", {
    id: "search", type: "search", placeholder: "Search names, reasons, messages  ( / )", "aria-label": "Search", autocomplete: "off",
    oninput() {
      clearTimeout(typing);
      typing = setTimeout(() => setFilters({ q: search.value }), 120);
    },
  });
  controls.inputs.q = search;
  controls.matched = el("span", { id: "matched", role: "status" });
  controls.clear = linkButton("Clear filters", () => {
    clearFilters();
    search.focus({ preventScroll: true });
  });
  return el("div.filters", { role: "search" },
    search,
    chooser("namespace", "All namespaces", distinct(namespaceOf)),
    chooser("kind", "All kinds", distinct((object) => object.type)),
    chooser("gate", "Gating or not", ["gating", "not gating"]),
    overview.baseline && chooser("change", "Any change", ["new", "worse", "unchanged"]),
    el("span.matched", controls.matched, " ", controls.clear));
}

function showFilters(view) {
  for (const [name, input] of Object.entries(controls.inputs)) if (input.value !== filters[name]) input.value = filters[name];
  for (const chip of controls.chips) chip.setAttribute("aria-pressed", chip.dataset.status === filters.status);
  const within = data.byAnchor.get(filters.within)?.subject;
  const what = [filters.status, filters.cause, within && `in the incident of ${within.type} ${within.name}`].filter(Boolean).join(", ");
  controls.matched.textContent = isFiltered() ? `${what && `${what}: `}${count(view.incidents.length, "incident")}, ${count(view.objects.length, "object")}` : "";
  controls.clear.hidden = !isFiltered();
}

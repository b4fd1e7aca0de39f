// The search and the filters.

const controls = { chips: [], inputs: {} };

const clearFilters = () => setFilters(Object.fromEntries(FILTERS.map((name) => [name, ""])));
const isFiltered = () => FILTERS.some((name) => filters[name]);

// haystackOf holds all that the page can show of an object, and its name as kubectl users type it.
function haystackOf(object) {
  if (object.haystack) return object.haystack;
  const { detail, incident } = object;
  const kinds = [object.kind, `${object.kind}s`, ...(overview.shortNames[object.kind] ?? [])];
  const { conditions = [], events = [], logs = [], excerpt = [], asides = [] } = detail ?? {};
  object.haystack = [
    kinds.map((kind) => `${kind}/${object.name} ${kind}/${qualifiedName(object)}`),
    object.type, object.group, object.cluster, object.status, object.reason, messageOf(object), object.excuse, object.terminal, asides,
    conditions.map((c) => [`${c.type}=${c.status}`, c.reason, c.message]),
    events.map((e) => [e.reason, e.message]), logs.map((log) => log.lines), excerpt.map((line) => line.text),
    incident?.subject === object ? [incident.impact, incident.meaning, incident.next] : [],
  ].flat(2).join("\n").toLowerCase();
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
      (!filters.cluster || object.cluster === filters.cluster) &&
      (!within || within.has(object));
    object.admitted = object.onMap && (!filters.namespace || namespaceOf(object) === filters.namespace) && (!filters.kind || object.type === filters.kind);
    object.onMap &&= words.every((word) => haystackOf(object).includes(word));
    object.matches = object.onMap && object.admitted;
  }
  return {
    objects: data.listed.filter((object) => object.matches),
    // The words of one search may be found in different objects of an incident.
    incidents: chosen.filter(({ members }) =>
      members.some((member) => member.admitted) && words.every((word) => members.some((member) => haystackOf(member).includes(word)))),
  };
}

function chooser(name, everything, values, labels = values) {
  const select = el("select", { id: `filter-${name}`, "aria-label": everything, onchange: () => setFilters({ [name]: select.value }) });
  select.append(el("option", { value: "" }, everything));
  values.forEach((value, i) => select.append(el("option", { value }, labels[i])));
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
    id: "search", type: "search", placeholder: "Search names, messages, Events, logs  ( / )", "aria-label": "Search", autocomplete: "off",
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
    overview.clusters.length && chooser("cluster", "All clusters", overview.clusters.map(({ name }) => name)),
    chooser("namespace", "All namespaces", distinct(namespaceOf)),
    chooser("kind", "All kinds", distinct((object) => object.type)),
    chooser("gate", "Fails the run or not", ["gating", "not gating"], ["fails the run", "does not fail the run"]),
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

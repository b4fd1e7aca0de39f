// The view lives in the address's fragment, so that it can be linked to and the Back button works.

const FILTERS = ["q", "status", "cluster", "namespace", "kind", "gate", "change", "cause", "within"];
const filters = {};
// place is the open incident, and the section that was jumped to.
const place = { incident: "", section: "" };

function readAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  for (const name of FILTERS) filters[name] = address.get(name) ?? "";
  for (const name in place) place[name] = address.get(name) ?? "";
}

const addressOf = (more) => `#${new URLSearchParams(Object.entries({ ...filters, ...more }).filter(([, value]) => value))}`;

// writeAddress adds a step for the Back button, unless it is told to replace the last one.
function writeAddress(replace) {
  const address = addressOf(place);
  try {
    if (address !== (location.hash || "#")) history[replace ? "replaceState" : "pushState"](null, "", address);
  } catch {
    // A sandboxed viewer has no history, and the page works without it.
  }
}

function setFilters(changes) {
  // Each further letter of a search is no step of its own.
  const refines = changes.q && filters.q && Object.keys(changes).length === 1;
  Object.assign(filters, changes);
  const view = redraw();
  if (!view.incidents.some(({ anchor }) => anchor === place.incident)) place.incident = "";
  place.section = "";
  writeAddress(refines);
}

function setPlace(changes, replace) {
  Object.assign(place, { section: "" }, changes);
  writeAddress(replace);
}

function followAddress() {
  const wasOpen = cards.get(data.byAnchor.get(place.incident));
  readAddress();
  if (wasOpen && wasOpen.dataset.anchor !== place.incident) wasOpen.open = false;
  redraw();
  if (place.incident) revealIncident(place.incident);
  if (sections.some(({ id }) => id === place.section)) scrollToSection(place.section);
}

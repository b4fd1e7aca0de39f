// Puts the page together.

const sections = [];

function addSection(id, title, draw, { filtered = true } = {}) {
  const body = el("div");
  sections.push({ id, title, draw, body, filtered });
  if (!filtered) fill(body, draw());
  return el("section", { id, "aria-labelledby": `${id}-title` }, el("h2", { id: `${id}-title`, tabindex: -1 }, title), body);
}

function goTo(id) {
  setPlace({ section: id });
  scrollToSection(id);
}

function scrollToSection(id) {
  document.getElementById(id).scrollIntoView();
  document.getElementById(`${id}-title`).focus({ preventScroll: true });
}

function redraw() {
  const view = applyFilters();
  showFilters(view);
  for (const section of sections) if (section.filtered) fill(section.body, section.draw(view));
  return view;
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input, select")) return;
  if (event.key === "/") {
    event.preventDefault();
    controls.inputs.q.focus();
  } else if (event.key === "j" || event.key === "k") {
    const summaries = [...document.querySelectorAll(".incident > summary")];
    const at = summaries.indexOf(event.target.closest(".incident")?.firstChild);
    summaries[at + (event.key === "j" ? 1 : -1)]?.focus();
  }
}

// expandForPrint opens the incidents for as long as the printing takes.
function expandForPrint() {
  const closed = [...document.querySelectorAll(".incident:not([open])")];
  closed.forEach((card) => card.expand());
  addEventListener("afterprint", () => closed.forEach((card) => (card.open = false)), { once: true });
}

async function start() {
  const plain = document.getElementById("plain");
  plain.hidden = true;
  try {
    await loadData();
    const main = el("main",
      addSection("incidents", "Incidents", drawIncidents),
      overview.baseline && addSection("baseline", "Since the baseline", drawBaseline, { filtered: false }),
      addSection("timeline", "Timeline", drawTimeline),
      addSection("map", "Map", drawMap),
      addSection("objects", "Objects", drawObjects),
      addSection("coverage", "Coverage and notes", drawCoverage, { filtered: false }));
    const nav = el("nav", { "aria-label": "Sections" }, sections.map(({ id }) => linkButton(id[0].toUpperCase() + id.slice(1), () => goTo(id))));
    const footer = el("footer.faint", `condcheck ${overview.toolVersion}, exit code ${overview.exitCode}. `, overview.logsOmitted && "Logs were left out. ",
      el("span.tools", "Keys: / searches, j and k move between incidents, Enter opens one."));
    document.body.append(pageHeader(), el("div.bar", nav, filterBar()), main, footer);
    followAddress();
    if (!place.incident) document.querySelector(".incident")?.expand();
  } catch (error) {
    plain.hidden = false;
    throw error;
  }
  plain.remove();
  addEventListener("hashchange", followAddress);
  addEventListener("keydown", onKey);
  addEventListener("beforeprint", expandForPrint);
}

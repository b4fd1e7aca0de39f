// The top of the page, and the sections about the run as a whole.

function verdictSentence() {
  const { exitCode, incidents, gating } = overview;
  const excused = incidents - gating;
  const others = excused ? `, and ${number(excused)} that ${excused === 1 ? "does" : "do"} not fail the run` : "";
  if (exitCode === 2) return `No verdict: see the problems below${incidents ? `. ${count(incidents, "incident")} in what was read` : ""}`;
  if (exitCode === 3) return `Not ready yet: ${count(gating, "incident")}${others}`;
  if (exitCode === 1) return `${count(gating, "incident")}${others}`;
  return excused ? `${count(excused, "incident")}, none of which fails the run` : "No incidents";
}

function snapshotFacts() {
  const { capturedAt, clockSource, kinds, gaps } = overview;
  const clocks = { inferred: "newest time in the dump", flag: "from --now", bundle: "from the bundle", wall: "when it was judged" };
  const total = (items) => items.reduce((sum, kind) => sum + kind.count, 0);
  const read = total(kinds.items);
  const events = total(kinds.items.filter(({ kind, group }) => kind === "Event" && ["", "events.k8s.io"].includes(group)));
  const about = (text) => linkButton(text, () => goTo("coverage"));
  const gapCount = gaps.items.length + gaps.more;
  const facts = [
    ["Captured", capturedAt ? [`${dateTime(capturedAt)} UTC `, el("span.faint", `(${clocks[clockSource]})`)] : "no time in the dump"],
    ["Filter", overview.filter],
    ["Cluster", overview.cluster],
    ["Kubernetes", overview.clusterVersion],
    ["Input", overview.inputs && [overview.inputs.split(", ").map((path, n) => [n ? ", " : "", shortPath(path)]), overview.layouts && el("span.faint", ` (${overview.layouts})`)]],
    ["Holds", about(`${count(read - events, "object")} and ${count(events, "Event")}`)],
    ["Not in this dump", (overview.lacks || gapCount) && [overview.lacks, overview.lacks && gapCount && "; ", gapCount && about(`${count(gapCount, "gap")} in collection`)]],
  ];
  return el("dl.facts", facts.map(([label, value]) => value && el("div", el("dt", label), el("dd", value))));
}

function problemBox() {
  const { items, more } = overview.problems;
  if (!items.length) return null;
  const list = el("ul");
  return el(`div.problems.${items.every((problem) => problem.allowed) ? "Progressing" : "Degraded"}`, { id: "problems" },
    el("h2", `${count(items.length + more, "problem")} in reading or judging the input`),
    list, paged(list, items, 5, (problem) => el("li.message", problem.text)), leftOut(more, "more problem"));
}

function themeButton() {
  const root = document.documentElement;
  const flip = () => {
    const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    root.dataset.theme = dark ? "light" : "dark";
  };
  return el("button", { type: "button", id: "theme", onclick: flip }, "◐ Theme");
}

const EXIT_TONES = ["Healthy", "Degraded", "Degraded", "Progressing"];

function clusterTable() {
  const row = ({ name, verdict, exitCode, incidents, outcome }) => [
    linkButton(name, () => setFilters({ cluster: filters.cluster === name ? "" : name })), el(`span.badge.${EXIT_TONES[exitCode]}`, verdict), incidents, outcome,
  ];
  return overview.clusters.length && el("div.clusters", grid(["Cluster", "Verdict", "Incidents", "Objects"], overview.clusters.map(row)));
}

// moreButton shows on a narrow screen what is hidden there to keep the first incident in sight.
function moreButton() {
  const toggle = () => button.setAttribute("aria-expanded", document.body.classList.toggle("unfolded"));
  const button = el("button.narrow", { type: "button", id: "unfold", "aria-expanded": "false", onclick: toggle }, "Details and filters");
  return button;
}

function pageHeader() {
  const tone = EXIT_TONES[overview.exitCode];
  return el("header",
    el("div.title", el("h1", el(`span.verdict.${tone}`, overview.verdict), " ", verdictSentence()), themeButton()),
    clusterTable(),
    snapshotFacts(),
    problemBox(),
    el("div.chips", { role: "group", "aria-label": "Filter by status" }, STATUSES.filter((status) => overview.summary[status]).map(statusChip)),
    moreButton());
}

function formerList(title, { items, more }) {
  const list = el("ul.formers");
  const item = (former) => el("li", el("b", former.object), el("span.faint", ` was ${former.status} `), saying(former.reason, ""));
  return [el("h3", `${title}: ${count(items.length + more, "object")}`), list, paged(list, items, 20, item), leftOut(more, "more object")];
}

function drawBaseline() {
  const { path, capturedAt, fixed, disappeared, unseen } = overview.baseline;
  const changeButton = (change) => {
    const show = () => {
      setFilters({ change });
      goTo("incidents");
    };
    const total = data.incidents.filter((incident) => incident.change === change).length;
    return el("button.chip.Unchecked", { type: "button", onclick: show }, el("b", number(total)), ` ${change} incident${total === 1 ? "" : "s"}`);
  };
  return [
    el("p.faint", "Compared with ", shortPath(path), capturedAt && `, as of ${utc(capturedAt)}`, "."),
    el("div.chips", ["new", "worse", "unchanged"].map(changeButton)),
    formerList("Fixed", fixed),
    formerList("Disappeared", disappeared),
    unseen.items.length && formerList("Not collected now, so not compared", unseen),
  ];
}

function drawCoverage() {
  const { kinds, remarks, gaps } = overview;
  const remarkList = (source, draw) => {
    const list = el("ul.remarks");
    return [list, paged(list, source.items, 20, (remark) => el("li", draw(remark), el("span.message", remark.text))), leftOut(source.more, "more line")];
  };
  return [
    remarkList(remarks, (remark) => el("b", `${remark.label}: `)),
    gaps.items.length && [el("h3", "What the collector failed to get"), remarkList(gaps, (gap) => [shortPath(gap.label), " "])],
    kinds.items.length && el("h3", "Kinds in the dump"),
    el("ul.kinds", kinds.items.map((kind) => el("li", { title: kind.group }, el("span", kind.kind), el("span.faint", number(kind.count))))),
    leftOut(kinds.more, "more kind"),
  ];
}

// The list of incidents.

const INCIDENTS_PER_PAGE = 50;
const cards = new Map();

// incidentLink keeps the filters. A card outlives a change of them, so its link is renewed before it is used.
function incidentLink(incident, ...label) {
  const renew = () => link.setAttribute("href", addressOf({ incident: incident.anchor }));
  const follow = () => {
    renew();
    // A browser fires no event for a link to the address that it is at.
    if (link.hash === location.hash) followAddress();
  };
  const link = el("a", { onclick: follow, onfocus: renew, onpointerenter: renew, oncontextmenu: renew }, label);
  renew();
  return link;
}

const GATING = "What is waived, known from the baseline or replaced does not fail the run.";

// reachOf says how much an incident affects.
function reachOf({ resources }) {
  const namespaces = new Set(resources.map((object) => object.namespace).filter(Boolean)).size;
  return `affects ${count(resources.length, "object")}${namespaces > 1 ? ` in ${number(namespaces)} namespaces` : ""}`;
}

// missingLog says why an incident shows no log.
function missingLog(objects) {
  if (objects.some((object) => object.detail?.logs)) return null;
  const why = objects.find((object) => object.detail?.noLog)?.detail.noLog;
  return el("p.faint.no-log", `No log: ${why ?? (objects.some((object) => object.kind === "Pod") ? "it is left out to keep this file small" : "the chain of causes holds no pod")}.`);
}

function incidentSummary(incident) {
  const { subject, causes } = incident;
  const cause = causes[0];
  return [
    badge(incident.status),
    el("span.headline",
      objectName(subject),
      incident.elsewhere.length && el("span.cluster", `and ${incident.elsewhere.map((object) => object.cluster).join(", ")}`),
      incident.tree.like && el("span", `and ${number(incident.tree.like)} more`),
      tag(incident.change, incident.change === "unchanged" ? "plain" : "accent"),
      tag(incident.impact, incident.impact === "down" ? "alarm" : "plain"),
      tag(subject.terminal, "alarm"),
      tag(subject.byConvention && "judged by convention"),
      notGating(!incident.gates && incident.excuse)),
    el("span.lasted", [incident.lasted, reachOf(incident)].filter(Boolean).join(", ")),
    el("span.gist", cause !== subject && el("span.faint", `${cause.type} ${cause.name}${causes.length > 1 ? ` and ${number(causes.length - 1)} more` : ""}: `),
      saying(cause.reason, messageOf(cause))),
  ];
}

// sayingInChain does not name a cause that is drawn on the next line.
const sayingInChain = (object, node) => (node.own ? saying("", node.own) : saying(object.reason, messageOf(object)));

function treeNode(node, incident) {
  const object = data.objects[node.row];
  const isRoot = !node.children && !node.more && incident.causes.includes(object);
  const saidInSummary = node === incident.tree && object.status === incident.status;
  return el("li",
    el(isRoot ? "div.node.root" : "div.node",
      !saidInSummary && el("div.headline", badge(object.status), objectName(object, incident.subject), node.like && el("span", `and ${number(node.like)} more like it`),
        tag(isRoot && "root cause", "accent"), objectTags(object), el("span.faint", object.lasted)),
      el("div", sayingInChain(object, node)),
      asidesOf(object)),
    (node.children || node.more) && el("ul.branches", node.children?.map((child) => treeNode(child, incident)), node.more && el("li", el("div.node.faint", `and ${number(node.more)} more`))));
}

// deepestFirst lists a tree's objects with the root causes before what suffers from them.
function deepestFirst(node) {
  return [...(node.children ?? []).flatMap(deepestFirst), data.objects[node.row]];
}

function incidentBody(incident) {
  const witnesses = [...new Set([incident.causes[0], ...deepestFirst(incident.tree)])].filter((object) => object.status !== "Missing" || object === incident.subject);
  const affected = incident.affected.slice(0, 12);
  const moreAffected = incident.affected.length - affected.length;
  const listObjects = () => {
    setFilters({ within: incident.anchor });
    goTo("objects");
  };
  return [
    el("ul.tree", treeNode(incident.tree, incident)),
    affected.length && el("p.affected", el("span.faint", "Also affects "), affected.map((object, i) => [i && ", ", objectName(object, incident.subject)]),
      moreAffected && ` and ${number(moreAffected)} more`),
    (incident.meaning || incident.next) && el("dl.advice",
      incident.meaning && [el("dt", "What it means"), el("dd", prose(incident.meaning))],
      incident.next && [el("dt", "Try next"), el("dd", prose(incident.next))]),
    incident.elsewhere.length && el("ul.asides", incident.elsewhere.map((object) => el("li", "Likewise ", objectName(object), ": ", saying(object.reason, messageOf(object))))),
    missingLog(witnesses),
    witnesses.map((object, i) => fold("details.evidence", ["Evidence: ", objectName(object, incident.subject)], () => evidenceOf(object), i === 0)),
    el("p.actions", copyButton(incident), incidentLink(incident, "Link to this incident"), linkButton(`List its ${count(new Set(incident.members).size, "object")}`, listObjects)),
  ];
}

// cardOf keeps cards, so that an open one stays open when the filters change.
function cardOf(incident) {
  if (!cards.has(incident)) {
    const card = fold(`details.incident.${incident.status}`, incidentSummary(incident), () => incidentBody(incident));
    card.classList.toggle("excused", !incident.gates);
    card.dataset.anchor = incident.anchor;
    card.firstChild.addEventListener("click", () => {
      if (!card.open || place.incident === incident.anchor) setPlace({ incident: card.open ? "" : incident.anchor }, true);
    });
    cards.set(incident, card);
  }
  return cards.get(incident);
}

// commonCauses sums up a list that is too long to read.
function commonCauses(incidents) {
  const totals = new Map();
  for (const { causes } of incidents) {
    const cause = causeName(causes[0]);
    totals.set(cause, (totals.get(cause) ?? 0) + 1);
  }
  const chip = ([cause, total]) => el("button", {
    type: "button", "aria-pressed": filters.cause === cause,
    onclick() {
      setFilters({ cause: filters.cause === cause ? "" : cause });
      focusWithin(document.getElementById("incidents"));
    },
  }, el("b", number(total)), ` ${cause}`);
  return el("div.chips.causes", { role: "group", "aria-label": "Filter by root cause" }, [...totals].sort((a, b) => b[1] - a[1]).slice(0, 15).map(chip));
}

function drawIncidents({ incidents }) {
  if (!data.incidents.length) return el("p.empty", overview.exitCode === 2 ? "None in what could be read." : "Nothing is broken or waiting.");
  const list = el("div.cards", { id: "incident-list" });
  if (!incidents.length) return [el("p.empty", "No incident matches the filters."), list];
  const all = () => [...list.children];
  return [
    el("p.actions.tools", linkButton("Expand all", () => all().forEach((card) => card.expand())), linkButton("Collapse all", () => all().forEach((card) => (card.open = false)))),
    el("p.faint.order", "The worst come first. ", overview.gating < overview.incidents && GATING),
    (incidents.length > 25 || filters.cause) && commonCauses(incidents),
    list,
    paged(list, incidents, INCIDENTS_PER_PAGE, cardOf),
    leftOut(overview.incidents - data.incidents.length, "more incident"),
  ];
}

// revealIncident opens a linked incident. One that is beyond the first page goes on top.
function revealIncident(anchor) {
  const incident = data.byAnchor.get(anchor);
  const list = document.getElementById("incident-list");
  if (!incident || !list) {
    controls.matched.textContent = "The linked incident is not in this report.";
    return;
  }
  const card = cardOf(incident);
  if (!card.isConnected) list.prepend(card);
  card.expand();
  card.scrollIntoView();
  focusWithin(card);
}

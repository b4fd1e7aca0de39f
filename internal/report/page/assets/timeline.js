// The timeline: one lane for each incident, in the order in which they began.

const MOMENTS_PER_LANE = 40;

function lanesOf(incidents) {
  const byObject = new Map();
  for (const moment of overview.timeline.items.filter((m) => m.bad)) {
    const object = data.objects[moment.row];
    if (!byObject.has(object)) byObject.set(object, []);
    byObject.get(object).push(moment);
  }
  const lanes = [];
  for (const incident of incidents) {
    if (!incident.members.some((member) => byObject.has(member))) continue;
    const moments = [...new Set(incident.members)].flatMap((member) => byObject.get(member) ?? []);
    lanes.push({ incident, moments: moments.sort((a, b) => a.at - b.at) });
  }
  return lanes.sort((a, b) => a.moments[0].at - b.moments[0].at);
}

function momentTitle(moment) {
  const object = data.objects[moment.row];
  return `${dateTime(moment.at)} ${object.type} ${object.name}: ${moment.title}`;
}

function drawLane({ incident, moments }, position) {
  const first = moments[0];
  const witness = data.objects[first.row];
  const sign = witness === incident.subject ? first.title : `${witness.type}: ${first.title}`;
  const at = (selector, moment) => {
    const mark = el(selector, { title: momentTitle(moment) });
    mark.style.left = `${position(moment.at)}%`;
    return mark;
  };
  return el(`li.lane.${incident.status}`,
    clock(first.at),
    el("span.who", incidentLink(incident, objectName(incident.subject)), " ", el("span.faint", { title: momentTitle(first) }, sign)),
    el("span.track", { "aria-hidden": "true" }, at("span.span", first), moments.slice(0, MOMENTS_PER_LANE).map((m) => at(m.isEvent ? "span.tick.event" : "span.tick", m))));
}

function momentList(moments) {
  const table = grid(["Time", "Object", "What happened"], []);
  const row = (moment) => {
    const object = data.objects[moment.row];
    const [tone, mark] = moment.isEvent ? ["Progressing", "!"] : moment.bad ? ["Degraded", "✗"] : ["Healthy", "✓"];
    return el("tr", el("td", clock(moment.at)), el("td", incidentLink(object.incident, objectName(object))),
      el("td", el(`span.mark.${tone}`, mark), " ", saying(moment.title, moment.message)));
  };
  return [table, paged(table.tBodies[0], moments, 100, row), leftOut(overview.timeline.more, "more moment")];
}

function unplacedOf(incidents, lanes) {
  const MOST = 12;
  const placed = new Set(lanes.map((lane) => lane.incident));
  const others = incidents.filter((incident) => !placed.has(incident));
  return others.length && el("p.faint.unplaced", "Not on the timeline, since the page has no condition change or Event with a time for them: ",
    others.slice(0, MOST).map((incident, i) => [i && ", ", incidentLink(incident, objectName(incident.subject))]),
    others.length > MOST && ` and ${number(others.length - MOST)} more`, ".");
}

function drawTimeline({ incidents }) {
  const lanes = lanesOf(incidents);
  const unplaced = unplacedOf(incidents, lanes);
  if (!lanes.length) return [el("p.empty", "No condition changes or warning Events to show."), unplaced];
  const start = lanes[0].moments[0].at;
  const end = Math.max(overview.capturedAt, overview.timeline.items.at(-1).at, start + 1);
  const position = (at) => (100 * (at - start)) / (end - start);
  const shown = new Set(lanes.flatMap((lane) => lane.incident.members));
  const moments = overview.timeline.items.filter((moment) => shown.has(data.objects[moment.row]));
  const list = el("ol.lanes");
  return [
    el("p.faint", "What broke first. ● a condition turned bad, ◇ a warning Event. Times are in UTC."),
    el("div.panel",
      el("div.lane.axis", el("span", "First sign"), el("span", "Incident"), el("span.track", clock(start, end), clock(end, start))),
      list,
      paged(list, lanes, 25, (lane) => drawLane(lane, position))),
    unplaced,
    fold("details.moments", `Every change in order (${number(moments.length)})`, () => momentList(moments)),
  ];
}

// The list of all objects.

function objectRow(object) {
  const summary = [
    badge(object.status),
    el("span.headline", objectName(object), tag(object.change), tag(object.excuse && "does not fail the run")),
    el("span.gist", saying(object.reason, messageOf(object))),
  ];
  const body = () => [
    el("div.headline", objectTags(object), el("span.faint", object.lasted),
      object.incident && incidentLink(object.incident, `Part of the incident of ${object.incident.subject.type} ${object.incident.subject.name}`)),
    asidesOf(object),
    evidenceOf(object),
  ];
  return fold("details.row", summary, body);
}

function drawObjects({ objects }) {
  if (!objects.length) return el("p.empty", data.listed.length ? "No object matches the filters." : "No objects were read.");
  const list = el("div.panel.rows", { id: "object-list" });
  return [list, paged(list, objects, 30, objectRow), leftOut(overview.objects - data.listed.length, "more object"),
    overview.noMessages && el("p.faint", "Most messages are left out to keep this file small. The JSON report has all.")];
}

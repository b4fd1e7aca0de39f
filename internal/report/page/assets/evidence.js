// What the dump says about one object.

function conditionsOf(detail) {
  const marks = { good: ["Healthy", "good"], bad: ["Degraded", "bad"] };
  return grid(["Condition", "Since", "Reason and message"], detail.conditions.map((c) => {
    const [tone, word] = marks[c.reading] ?? ["Unchecked", "neither good nor bad"];
    const mark = el(`span.mark.${tone}`, { role: "img", "aria-label": word }, SYMBOLS[tone]);
    return [el("span.nowrap", { title: c.polarity }, mark, ` ${c.type}=${c.status}`), clock(c.since), saying(c.reason, c.message)];
  }));
}

function eventsOf(detail) {
  return grid(["Event", "Last seen", "Message"], detail.events.map((e) => [
    el("span.nowrap", e.type === "Warning" && el("span.mark.Progressing", { role: "img", "aria-label": "warning" }, "!"), ` ${e.reason}`,
      e.count > 1 && el("span.faint", ` ×${number(e.count)}`)),
    clock(e.last),
    el("span.message", e.message),
  ]));
}

function excerptOf(object) {
  const line = (l) => el(l.deciding ? "mark.line" : "span.line", el("span.number", l.line ? String(l.line) : ""), el("span", l.text));
  return [el("h4", "In the dump ", shortPath(object.file)), el("div.code", object.detail.excerpt.map(line))];
}

function logOf(log) {
  return [el("h4", `${log.title} `, shortPath(log.source)), el("pre.code.log", log.lines.join("\n") || "(empty)")];
}

function evidenceOf(object) {
  const detail = object.detail;
  const origin = el("p.faint", object.file && [object.status === "Missing" ? "Required by " : "Seen at ", el("span.source", sourceOf(object))],
    detail?.manifest && [". Defined at ", el("span.source", detail.manifest)], detail?.policy && `. Policy: ${detail.policy}`);
  if (!detail) {
    const command = `condcheck explain ${object.kind}/${object.name}${object.namespace && ` -n ${object.namespace}`}`;
    return [origin, object.status !== "Unchecked" && el("p.faint", "The evidence is left out to keep this file small. To see it, run ", el("code", command), " on the dump.")];
  }
  return [detail.logs?.map(logOf), detail.events && eventsOf(detail), detail.conditions && conditionsOf(detail), detail.excerpt && excerptOf(object), origin];
}

const asidesOf = (object) => object.detail?.asides && el("ul.asides", object.detail.asides.map((line) => el("li.message", line)));

const notGating = (excuse) => excuse && el("span.tag.plain", { title: GATING }, `does not fail the run: ${excuse}`);

function objectTags(object) {
  return [
    tag(object.terminal, "alarm"),
    tag(object.byConvention && object.status !== "Unchecked" && "judged by convention"),
    notGating(object.excuse),
  ];
}

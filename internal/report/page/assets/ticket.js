// An incident as plain text, for a ticket. It has dates in place of ages, and none of the analyst's own paths.

const TICKET_EVENTS = 5;
const utc = (seconds) => `${dateTime(seconds)} UTC`;
const plainName = (object) => `${object.type} ${qualifiedName(object)}`;
const withinBundle = (path) => path.split("!/")[1] ?? path.split(/[\\/]/).at(-1);

function ticketTree(node, indent) {
  const object = data.objects[node.row];
  const said = node.own ?? [object.reason, messageOf(object)].filter(Boolean).join(": ");
  return [
    `${indent}${plainName(object)}${node.like ? ` and ${node.like} more` : ""} is ${object.status}: ${said}`,
    ...(object.detail?.asides ?? []).map((aside) => `${indent}  ${aside}`),
    ...(node.children ?? []).flatMap((child) => ticketTree(child, `${indent}  `)),
  ];
}

function ticketOf(incident) {
  const { subject, causes: [cause] } = incident;
  const own = overview.clusters.find(({ name }) => name === subject.cluster) ?? overview;
  const clusters = [subject, ...incident.elsewhere].map((object) => object.cluster).filter(Boolean).join(", ");
  const field = (label, value) => (value ? [`${label}: ${value}`] : []);
  const block = (title, lines) => (lines?.length ? ["", `${title}:`, ...lines.map((line) => `  ${line}`)] : []);
  const warnings = cause.detail?.events?.filter((event) => event.type === "Warning").slice(-TICKET_EVENTS);
  return [
    `${plainName(subject)} is ${incident.status}${incident.impact && ` (${incident.impact})`}`,
    ...field("Cluster", [clusters, overview.clusterVersion && `Kubernetes ${overview.clusterVersion}`].filter(Boolean).join(", ")),
    ...field("Captured", own.capturedAt && utc(own.capturedAt)),
    ...field("Since", incident.since && utc(incident.since)),
    ...field("Also affects", incident.affected.slice(0, 12).map(plainName).join(", ")),
    ...block("Cause", ticketTree(incident.tree, "")),
    ...(cause.detail?.logs ?? []).flatMap((log) => block(log.title, log.lines)),
    ...block(`Warnings of ${plainName(cause)}`, warnings?.map((event) => `${event.last ? `${utc(event.last)} ` : ""}${event.reason}: ${event.message}`)),
    "",
    ...field("What it means", incident.meaning),
    ...field("Try next", incident.next),
    ...field("Seen at", cause.file && withinBundle(cause.file) + (cause.line ? `:${cause.line}` : "")),
  ].join("\n");
}

// copyButton shows the text for copying by hand where the browser refuses the clipboard.
function copyButton(incident) {
  const button = linkButton("Copy as text", async () => {
    const text = ticketOf(incident);
    try {
      await navigator.clipboard.writeText(text);
      button.textContent = "Copied";
      setTimeout(() => (button.textContent = "Copy as text"), 2000);
    } catch {
      const area = el("textarea.code", { readonly: "", rows: 12, "aria-label": "The incident as text" }, text);
      button.parentElement.parentElement.querySelector("textarea")?.remove();
      button.parentElement.after(area);
      area.select();
    }
  });
  button.classList.add("copy");
  return button;
}

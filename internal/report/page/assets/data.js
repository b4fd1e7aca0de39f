// The report's data, as internal/report/page writes it.

const overview = JSON.parse(document.getElementById("overview-data").textContent);
const data = { objects: [], listed: [], incidents: [], byAnchor: new Map() };

async function readTable() {
  const block = document.getElementById("table-data");
  if (block.type === "application/json") return JSON.parse(block.textContent);
  const binary = atob(block.textContent);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

async function loadData() {
  const { texts, columns, lines, incidents } = await readTable();
  const fields = Object.entries(columns);
  for (const steps of [lines, ...Object.values(columns)]) for (let i = 1; i < steps.length; i++) steps[i] += steps[i - 1];
  data.objects = lines.map((line, row) => {
    const object = { line, detail: null, incident: null, matches: true, haystack: "", type: "" };
    for (const [field, cells] of fields) object[field] = texts[cells[row]];
    return object;
  });
  nameTypes();
  for (const detail of overview.details.items) data.objects[detail.row].detail = detail;

  const objectsAt = (rows = []) => rows.map((row) => data.objects[row]);
  data.incidents = incidents.map((incident) => {
    for (const field of ["status", "impact", "change", "lasted", "excuse", "meaning", "next"]) incident[field] = texts[incident[field] ?? 0];
    for (const field of ["causes", "resources", "affected", "elsewhere"]) incident[field] = objectsAt(incident[field]);
    incident.subject = data.objects[incident.tree.row];
    incident.members = [incident.subject].concat(incident.causes, incident.resources, incident.elsewhere);
    for (const member of incident.members) member.incident ??= incident;
    data.byAnchor.set(incident.anchor, incident);
    return incident;
  });
  const rank = (object) => STATUSES.indexOf(object.status);
  data.listed = data.objects.filter((object) => !object.filteredOut).sort((a, b) => rank(a) - rank(b));
}

// nameTypes adds the API group to a kind only where two groups have that kind.
function nameTypes() {
  const groups = new Map();
  const shared = new Set();
  for (const { kind, group } of data.objects) {
    if (!groups.has(kind)) groups.set(kind, group);
    else if (groups.get(kind) !== group) shared.add(kind);
  }
  for (const object of data.objects) object.type = shared.has(object.kind) && object.group ? `${object.kind}.${object.group}` : object.kind;
}

const NO_NAMESPACE = "(cluster)";
const namespaceOf = (object) => object.namespace || NO_NAMESPACE;
const qualifiedName = (object) => (object.namespace ? `${object.namespace}/${object.name}` : object.name);
const messageOf = (object) => object.detail?.message ?? object.message;
const causeName = (object) => `${object.type} ${object.reason}`;
const sourceOf = (object) => object.file + (object.line ? `:${object.line}` : "");

// objectName leaves out a namespace that the reader has just seen on another object.
function objectName(object, near) {
  const name = near && near !== object && near.namespace === object.namespace ? object.name : qualifiedName(object);
  return el("span.object", el("span.kind", object.type), " ", el("b", name), !near && overview.clusters.length && el("span.cluster", ` in ${object.cluster}`));
}

function saying(reason, message) {
  return [reason && el("span.reason", reason), reason && message && " ", message && el("span.message", message)];
}

// shortPath keeps the end of a long path; the whole is in the tooltip.
function shortPath(path) {
  const parts = path.split("/");
  return el("span.source", { title: path }, path.length > 48 && parts.length > 2 ? `…/${parts.slice(-2).join("/")}` : path);
}

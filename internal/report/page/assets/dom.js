// Building blocks. Strings only ever become text nodes or attribute values.

// el("td.name", {title: "x"}, children...) makes an element; the attributes are optional, and "on..." ones are listeners.
function el(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  if (rest[0]?.constructor === Object) {
    for (const [name, value] of Object.entries(rest.shift())) {
      if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
      else if (value !== undefined) element.setAttribute(name, value);
    }
  }
  return fill(element, rest);
}

// fill replaces an element's children, and skips empty ones.
function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return element;
}

const STATUSES = ["Missing", "Degraded", "Unknown", "Progressing", "Suspended", "Healthy", "Unchecked"];
const SYMBOLS = { Missing: "∅", Degraded: "✗", Unknown: "?", Progressing: "…", Suspended: "‖", Healthy: "✓", Unchecked: "·" };

const symbol = (status) => el("span.symbol", { "aria-hidden": "true" }, SYMBOLS[status]);
const badge = (status) => el(`span.badge.${status}`, symbol(status), " ", status);
const tag = (text, tone = "plain") => text && el(`span.tag.${tone}`, text);
const number = (n) => n.toLocaleString("en");
const count = (n, noun) => `${number(n)} ${noun}${n === 1 ? "" : "s"}`;
const leftOut = (n, noun) => n > 0 && el("p.faint", `${count(n, noun)} left out to keep this file small.`);
const linkButton = (label, onclick) => el("button.link", { type: "button", onclick }, label);

function dateTime(seconds) {
  return new Date(seconds * 1000).toISOString().slice(0, 19).replace("T", " ");
}

// clock leaves out the date on the day of the capture.
function clock(seconds, beside = overview.capturedAt) {
  if (!seconds) return "";
  const [day, time] = dateTime(seconds).split(" ");
  const sameDay = dateTime(beside).startsWith(day);
  return el("time", { title: `${day} ${time} UTC` }, sameDay ? time : `${day} ${time}`);
}

// prose shows a policy's advice, in which backticks mark commands.
const prose = (text) => text.split("`").map((part, i) => (i % 2 ? el("code", part) : part));

function grid(headings, rows) {
  const cells = (row) => el("tr", row.map((cell) => el("td", cell)));
  return el("table.grid", el("thead", el("tr", headings.map((h) => el("th", { scope: "col" }, h)))), el("tbody", rows.map(cells)));
}

// fold makes a details element that draws its body when it is first opened.
function fold(selector, summary, body, open = false) {
  const details = el(selector, el("summary", summary));
  let drawn = false;
  details.expand = () => {
    if (!drawn) details.append(el("div.body", body()));
    drawn = true;
    details.open = true;
  };
  details.addEventListener("toggle", () => details.open && details.expand());
  if (open) details.expand();
  return details;
}

// paged draws items into container a page at a time, and returns the control that shows more.
function paged(container, items, size, draw) {
  const control = el("p.more");
  let shown = 0;
  const next = () => {
    const drawn = items.slice(shown, shown + size).map(draw);
    container.append(...drawn);
    shown += drawn.length;
    const more = () => focusWithin(next()[0]);
    fill(control, shown < items.length && [
      `Showing ${number(shown)} of ${number(items.length)}. `,
      el("button", { type: "button", onclick: more }, `Show ${number(Math.min(size, items.length - shown))} more`),
    ]);
    return drawn;
  };
  next();
  return control;
}

// focusWithin keeps the keyboard's place when the control that had it is gone.
function focusWithin(element) {
  element.querySelector("summary, button, a")?.focus({ preventScroll: true });
}

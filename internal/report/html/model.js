// What the page holds, read once from its markup. A group is a finding, and an
// occurrence is one ticket's version of it. Filters work on occurrences.

const byID = (id) => document.getElementById(id);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const distinct = (list, key) => [...new Set(list.map((item) => item[key]))];
const plural = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;

const report = { groups: [], occurrences: [], tickets: [], manyRuns: false };

function readReport() {
  report.groups = all(".finding").map((element) => ({ element, summary: element.firstElementChild }));
  const rows = all("tr[data-ticket]");
  const shortNames = new Map(rows.map((row) => [row.dataset.ticket, row.cells[0].textContent]));
  report.occurrences = report.groups.flatMap((group) =>
    all(".occurrence", group.element).map((element) => {
      const facets = element.dataset;
      return { ...facets, whose: shortNames.get(facets.ticket), kind: group.element.dataset.kind, element, group };
    }),
  );
  const replies = new Map(all(".reply").map((reply) => [reply.dataset.ticket, reply]));
  const troubled = new Set(distinct(report.occurrences, "ticket"));
  report.tickets = rows.map((row) => {
    const name = row.dataset.ticket;
    return { name, short: shortNames.get(name), row, reply: replies.get(name), hasFindings: troubled.has(name) };
  });
  report.manyRuns = byID("tickets") !== null;
}

// groupBy returns a Map from each value of a key to the items that have it.
function groupBy(list, key) {
  const parts = new Map();
  for (const item of list) {
    if (!parts.has(item[key])) parts.set(item[key], []);
    parts.get(item[key]).push(item);
  }
  return parts;
}

// These two change nothing that is right already, which spares the browser a layout.
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function setShown(element, isShown) {
  if (element && element.hidden === isShown) element.hidden = !isShown;
}

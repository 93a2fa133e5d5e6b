// What a view leaves of the report. Nothing here changes the page.

const DROPDOWNS = ["severity", "owner", "confidence"];
const FILTERS = ["ticket", "search", "kind", ...DROPDOWNS];

function select(view) {
  const query = parseSearch(view.search);
  const isNamed = (ticket) => query.tickets.length === 0 || query.tickets.includes(ticket);
  const passes = (o, name) => {
    if (name === "view") return view.view !== "escalate" || "escalate" in o;
    if (name === "search") return isNamed(o.ticket) && holdsAll(query.patterns, o.group.summary, o.element);
    return o[name] === view[name];
  };
  const active = ["view", ...FILTERS].filter((name) => view[name]);
  const failed = report.occurrences.map((o) => active.filter((name) => !passes(o, name)));
  // A control counts what the other filters leave, which is what choosing it would show.
  const leftWithout = (filter) => report.occurrences.filter((_, i) => failed[i].every((name) => name === filter));

  const asksOfFindings = ["kind", ...DROPDOWNS].some((name) => view[name]);
  const ticketsOf = (occurrences, withHealthy) => {
    const names = new Set(distinct(occurrences, "ticket"));
    return report.tickets.filter(({ name, row, hasFindings }) =>
      hasFindings
        ? names.has(name)
        : withHealthy && !asksOfFindings && [name, ""].includes(view.ticket) && isNamed(name) && holdsAll(query.patterns, row),
    );
  };
  const occurrences = leftWithout("");
  const showsTable = report.manyRuns && view.view === "tickets" && !view.ticket;
  const chosen = view.ticket || (query.tickets.length === 1 && !showsTable ? query.tickets[0] : "");
  return {
    view, query, occurrences, leftWithout, showsTable,
    groups: groupBy(occurrences, "group"),
    tickets: ticketsOf(occurrences, view.view !== "escalate"),
    ticketsInAnyView: ticketsOf(leftWithout("view"), true),
    chosen: report.tickets.find(({ name }) => name === chosen),
    isFiltered: FILTERS.some((name) => view[name].trim()),
    get isNarrowed() {
      return this.isFiltered || view.view === "escalate";
    },
  };
}

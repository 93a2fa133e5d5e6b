// The figures that follow the filters: the head, the views, the dropdowns and the chart.

const SEVERITIES = ["error", "warning", "info"];
const worst = (occurrences) => SEVERITIES.find((severity) => occurrences.some((o) => o.severity === severity));
const failures = (occurrences) => occurrences.reduce((sum, o) => sum + Math.max(o.count, 1), 0);

function setTone(element, severity) {
  for (const other of SEVERITIES) element.classList.toggle(other, other === severity);
}

let wholeTally;

function showHead({ groups, occurrences, tickets, chosen, isNarrowed }) {
  const heading = document.querySelector("h1");
  wholeTally ??= heading.textContent;
  const severities = [...groups.values()].map(worst);
  const parts = SEVERITIES.flatMap((severity) => {
    const n = severities.filter((other) => other === severity).length;
    return n === 0 ? [] : severity === "info" ? `${n} info` : plural(n, severity);
  });
  const only = chosen ?? (tickets.length === 1 && tickets[0]);
  const where = only ? ` in ${only.short}` : tickets.length > 0 ? ` in ${plural(tickets.length, "ticket")}` : "";
  setText(heading, isNarrowed ? (parts.join(", ") || "no findings") + where : wholeTally);
  document.title = `tfgloss: ${heading.textContent}`;

  const times = occurrences.flatMap((o) => [o.first, o.last]).filter(Boolean).sort();
  const [first, last] = [times[0], times.at(-1)];
  setText(byID("period"), !first ? "" : first === last ? `Seen ${first}` : `Seen first ${first}, last ${last}`);
}

// showStatus says in words what is shown. On paper it stands for the controls.
function showStatus({ view, groups, tickets, showsTable, isFiltered }) {
  const kind = all("#kinds a").find((link) => link.dataset.kind === view.kind)?.firstElementChild.textContent;
  const count = showsTable ? plural(tickets.length, "ticket") : plural(groups.size, report.manyRuns ? "cause" : "finding");
  const words = { ...view, kind: kind ?? view.kind, search: view.search.trim() && `“${view.search.trim()}”` };
  const filters = FILTERS.filter((name) => words[name]).map((name) => `${name}: ${words[name]}`);
  setText(byID("shown"), [view.view === "escalate" ? `${count} to escalate` : count, ...filters].join(" · "));
  setShown(byID("clear"), isFiltered);
  setShown(byID("all-tickets"), view.ticket !== "");
  setShown(byID("expand"), !showsTable && groups.size > 0);
}

function showViews({ view, leftWithout, ticketsInAnyView }) {
  const left = leftWithout("view");
  const counts = {
    "": distinct(left, "group").length,
    tickets: ticketsInAnyView.length,
    escalate: distinct(left.filter((o) => "escalate" in o), "group").length,
  };
  for (const link of all("#views a")) {
    const name = link.dataset.view;
    link.href = addressOf({ ...view, link: "", view: name, ticket: name === "tickets" ? "" : view.ticket });
    link.ariaCurrent = name === view.view ? "page" : null;
    setText(link.lastElementChild, String(counts[name]));
  }
}

function showDropdowns({ view, leftWithout, showsTable }) {
  for (const name of DROPDOWNS) {
    const byValue = groupBy(leftWithout(name), name);
    for (const option of [...byID("filters").elements[name].options].slice(1)) {
      const count = distinct(byValue.get(option.value) ?? [], showsTable ? "ticket" : "group").length;
      setText(option, `${option.value} (${count})`);
      option.disabled = count === 0 && option.value !== view[name];
    }
  }
}

const chart = { rows: null, isWhole: false };

function showChart({ view, leftWithout, chosen }) {
  // On a narrow screen the chart is above the results, so it gives way to any other that was asked for.
  byID("chart").classList.toggle("beside-only", Boolean(view.view || chosen));
  const list = byID("kinds");
  chart.rows ??= all("a", list).map((link) => ({ link, item: link.parentElement }));
  const byKind = groupBy(leftWithout("kind"), "kind");
  const rows = chart.rows
    .map((row) => {
      const left = byKind.get(row.link.dataset.kind) ?? [];
      return { ...row, left, weight: report.manyRuns ? distinct(left, "ticket").length : failures(left) };
    })
    .sort((a, b) => b.weight - a.weight);
  const room = innerWidth > 980 ? 10 : 3;
  for (const [i, { link, item, left, weight }] of rows.entries()) {
    const isChosen = link.dataset.kind === view.kind;
    link.ariaCurrent = isChosen ? "true" : null;
    setShown(item, weight > 0 && (chart.isWhole || i < room || isChosen));
    if (item.hidden) continue;
    const [, figure, more, bar] = link.children;
    const causes = distinct(left, "group").length;
    setTone(link, worst(left));
    setText(figure, String(weight));
    setText(more, causes > 1 ? plural(causes, report.manyRuns ? "cause" : "finding") : "");
    Object.assign(bar, { max: rows[0].weight, value: weight });
  }
  // A row that is moved loses the focus, and choosing a kind never changes the order.
  if (rows.some(({ item }, i) => list.children[i] !== item)) list.append(...rows.map(({ item }) => item));
  setShown(byID("more-kinds"), byKind.size > room);
  setText(byID("more-kinds"), chart.isWhole ? "Show fewer" : `Show all ${byKind.size} kinds`);
}

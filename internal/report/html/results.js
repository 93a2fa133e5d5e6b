// Showing and opening the findings, tickets and notes that a view leaves.

// What a view has opened, and the reader has not touched, closes with the view.
const openedForView = new Set();

function openForView(details) {
  if (details.open) return;
  details.open = true;
  openedForView.add(details);
}

function showResults(shown) {
  for (const details of openedForView) details.open = false;
  openedForView.clear();
  showFindings(shown);
  showTickets(shown);
  showNotes(shown);

  const { view, query, groups, occurrences, tickets, chosen, showsTable, isNarrowed } = shown;
  setShown(byID("no-match"), isNarrowed && (showsTable ? tickets.length : groups.size) === 0);
  let message = "Nothing matches these filters.";
  if (chosen && !chosen.hasFindings) message = "This ticket has no findings.";
  if (view.ticket && !chosen) message = "This report has no such ticket.";
  setText(byID("no-match"), message);
  const summaries = [...groups.keys()].map(({ summary }) => summary);
  markHits(showsTable ? tickets.map(({ row }) => row) : [...summaries, ...occurrences.map(({ element }) => element)], query.marks);
}

function showFindings({ groups, occurrences, query, chosen, showsTable, isNarrowed }) {
  const left = new Set(occurrences);
  for (const o of report.occurrences) setShown(o.element, left.has(o));
  for (const group of report.groups) setShown(group.element, groups.has(group));
  setShown(byID("findings"), !showsTable && (groups.size > 0 || !isNarrowed));
  setShown(byID("unexplained"), document.querySelector("#unexplained ~ .finding:not([hidden])") !== null);

  const opensAll = isNarrowed && groups.size <= (chosen ? 3 : 1);
  for (const [{ element, summary }, own] of groups) {
    const isShared = own[0].element.tagName === "DETAILS";
    if (opensAll) openForView(element);
    showExcerpt(summary, own[0], query.patterns, distinct(own, "ticket").length > 1 ? `${own[0].whose}: ` : "");
    for (const o of own) evidenceWithHits(o, query.patterns).forEach(openForView);
    if (!isShared) continue;
    summarize(element, summary, own);
    for (const o of own) showExcerpt(o.element.firstElementChild, o, query.patterns, "");
    if (own.length === 1 || (chosen && opensAll)) for (const o of own) openForView(o.element);
  }
}

// summarize makes a group's summary tell of only these occurrences, in the words of html_groups.go.
function summarize(element, summary, occurrences) {
  const MAX_NAMES = 3;
  const [names, count, severity] = [distinct(occurrences, "whose"), failures(occurrences), worst(occurrences)];
  const rest = names.length > MAX_NAMES ? ` and ${names.length - MAX_NAMES} more` : "";
  setTone(element, severity);
  setText(summary.querySelector(".severity"), severity);
  setText(summary.querySelector(".whose"), names.slice(0, MAX_NAMES).join(", ") + rest);
  setText(summary.querySelector(".count"), names.length > 1 ? `${count} times in ${names.length} tickets` : count > 1 ? `${count} times` : "");
}

function showTickets({ view, tickets, occurrences, query, chosen, showsTable, isNarrowed }) {
  if (!report.manyRuns) return setShown(document.querySelector(".reply"), !isNarrowed);
  const left = new Set(tickets);
  const replied = chosen ?? (view.search && !showsTable && tickets.length === 1 && tickets[0]);
  setShown(byID("tickets"), showsTable && left.size > 0);
  for (const ticket of report.tickets) {
    setShown(ticket.row, left.has(ticket));
    setShown(ticket.reply, ticket === replied);
  }
  if (chosen) openForView(chosen.reply);
  if (!showsTable) return;
  const byTicket = groupBy(occurrences, "ticket");
  for (const { name, row } of tickets) if (byTicket.has(name)) showExcerpt(row.cells[1], byTicket.get(name)[0], query.patterns, "");
}

const wholeLeads = new Map();

// showNotes leaves each note only the inputs of the tickets that are shown. One that
// names no input may still be about any ticket, so it goes with the first filter.
function showNotes({ tickets, chosen, isNarrowed }) {
  const notes = byID("notes");
  if (!notes || !report.manyRuns) return;
  const names = new Set(distinct(chosen ? [chosen] : tickets, "name"));
  for (const note of all("li", notes)) {
    const inputs = all("data", note).filter((input) => names.has(input.value));
    setShown(note, !isNarrowed || inputs.length > 0);
    const lead = note.querySelector(".lead");
    if (!lead) continue;
    if (!wholeLeads.has(lead)) wholeLeads.set(lead, lead.textContent);
    setText(lead, isNarrowed ? distinct(inputs, "textContent").join(", ") : wholeLeads.get(lead));
  }
  const count = all("li:not([hidden])", notes).length;
  setShown(notes, count > 0);
  setText(notes.firstElementChild, `${plural(count, "note")} on the input`);
  if (chosen) openForView(notes);
}

// showLinked opens the finding or occurrence that a link names, and reports whether there is one.
function showLinked(id) {
  const target = byID(id);
  const group = target?.closest(".finding");
  if (!group) return false;
  const linked = target.closest("details");
  // Two findings of one run can share a fingerprint.
  const alike = report.groups.map(({ element }) => element).filter((element) => element.dataset.fingerprint === id);
  for (const details of [group, linked, ...alike]) details.open = true;
  linked.classList.add("linked");
  linked.firstElementChild.focus({ preventScroll: true });
  bringIntoView(linked, "start");
  return true;
}

// bringIntoView scrolls until the element stays put: what is around it gets its true height only when it is near the screen.
function bringIntoView(element, block, tries = 4) {
  element.scrollIntoView({ block });
  const wanted = shownView;
  if (tries > 0) requestAnimationFrame(() => wanted === shownView && bringIntoView(element, block, tries - 1));
}

// A long body scrolls to its marked field when it first comes into view.
function setUpBodies() {
  const observer = new IntersectionObserver((entries) => {
    for (const { target: body } of entries.filter((entry) => entry.isIntersecting)) {
      if (!shownView.search) body.scrollTop = body.querySelector("mark").offsetTop - body.clientHeight / 2;
      observer.unobserve(body);
    }
  });
  document.addEventListener("toggle", ({ target }) => all("figure pre:has(mark)", target).forEach((body) => observer.observe(body)), true);
  for (const body of all(".finding[open] figure pre:has(mark)")) observer.observe(body);
}

// The style sheet opens everything for print too, but only in browsers that know ::details-content.
function setUpPrinting() {
  let opened = [];
  addEventListener("beforeprint", () => {
    opened = all("details:not([open], [hidden], .reply, .draft)");
    for (const details of opened) details.open = true;
  });
  addEventListener("afterprint", () => {
    for (const details of opened) details.open = false;
  });
}

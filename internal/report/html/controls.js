// The form, the links within the page, and the keys.

function fillControls() {
  for (const field of byID("filters").elements) {
    if (field.value !== shownView[field.name]) field.value = shownView[field.name];
  }
}

const shownFoldables = () => foldables().filter((details) => !details.hidden);

function labelExpand() {
  const button = byID("expand");
  if (button) setText(button, shownFoldables().every((details) => details.open) ? "Collapse all" : "Expand all");
}

// showTopOfResults scrolls to the results if their top is off the screen, or too low to show any.
function showTopOfResults() {
  const { top } = byID("results").getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) bringIntoView(byID("results"), "start");
}

// leave changes the view, and keeps the reader's place: the row of the ticket that was chosen, or else the focus.
function leave(view) {
  const row = report.tickets.find(({ name }) => name === shownView.ticket)?.row;
  const focused = document.activeElement;
  go(view);
  const places = [row?.querySelector("a"), focused, focused.closest(".finding")?.firstElementChild, byID("results")];
  const place = places.find((element) => element && element !== document.body && element.checkVisibility());
  place.focus({ preventScroll: true });
  if (place.matches("main *")) bringIntoView(place, "center");
  else scrollTo(0, 0);
}

const clearFilters = () => leave({ ...viewAt(""), view: shownView.view });

function followLink(link) {
  const target = viewAt(link.hash);
  if (link.matches(".skip")) {
    byID("results").focus();
  } else if (link.dataset.kind) {
    change({ kind: link.dataset.kind === shownView.kind ? "" : link.dataset.kind });
    showTopOfResults();
  } else if (link.id === "all-tickets") {
    leave(target);
  } else if (link.closest("#views")) {
    go(target);
  } else {
    go({ ...target, view: link.closest("#tickets") ? "tickets" : "" });
    document.querySelector(".reply:not([hidden]) > summary").focus({ preventScroll: true });
    scrollTo(0, 0);
    showTopOfResults();
  }
}

function setUpControls() {
  const filters = byID("filters");
  filters.addEventListener("input", ({ target }) => {
    change({ [target.name]: target.value }, { typed: target.name === "search" });
    if (byID("results").getBoundingClientRect().top < 0) bringIntoView(byID("results"), "start");
  });
  filters.elements.search.addEventListener("blur", () => (isTyping = false));
  filters.addEventListener("submit", (event) => {
    event.preventDefault();
    step(1);
  });
  addEventListener("pageshow", fillControls); // some browsers put back a form's values, and some empty it
  byID("clear").addEventListener("click", clearFilters);
  byID("more-kinds").addEventListener("click", () => {
    chart.isWhole = !chart.isWhole;
    showChart(select(shownView));
  });
  byID("expand").addEventListener("click", () => {
    const open = !shownFoldables().every((details) => details.open);
    for (const details of shownFoldables()) {
      details.open = open;
      openedForView.delete(details);
    }
    labelExpand();
    rememberOpen();
  });
  document.addEventListener("click", handleClick);
  document.addEventListener("keydown", handleKey);
}

function handleClick(event) {
  const summary = event.target.closest("summary");
  if (summary) {
    openedForView.delete(summary.parentElement);
    setTimeout(() => {
      labelExpand();
      rememberOpen();
    });
  }
  const row = getSelection().isCollapsed ? event.target.closest("tr[data-ticket]") : null;
  const link = event.target.closest('a[href^="#"]') ?? row?.querySelector("a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  followLink(link);
}

function handleKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (event.key === "Escape") {
    if (!byID("clear").hidden) clearFilters();
  } else if (event.target.matches("input")) return;
  else if (event.key === "/") {
    byID("filters").elements.search.focus();
    byID("filters").elements.search.select();
  } else if (event.target.matches("select")) return;
  else if (event.key === "j") step(1);
  else if (event.key === "k") step(-1);
  else return;
  event.preventDefault();
}

// step moves the focus to the next finding, occurrence or ticket that is shown, or to the previous one.
// With none in focus, it starts from the screen.
function step(direction) {
  const stops = all(".finding, .finding[open] details.occurrence, tr[data-ticket]").filter((stop) => !stop.closest("[hidden]"));
  const current = stops.findLastIndex((stop) => stop.contains(document.activeElement));
  const next = current < 0 ? stops.find((stop) => stop.getBoundingClientRect().bottom > 0) : stops[current + direction];
  next?.querySelector("summary, a").focus();
}

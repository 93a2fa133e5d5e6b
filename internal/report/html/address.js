// The address holds the view: #view=tickets&owner=quota, or else a link to a finding, which has no filters.

const FIELDS = ["view", ...FILTERS];
let shownView;

function viewAt(hash) {
  const text = hash.slice(1);
  const fields = new URLSearchParams(text);
  const view = Object.fromEntries(FIELDS.map((name) => [name, fields.get(name) ?? ""]));
  if (!["escalate", report.manyRuns && "tickets"].includes(view.view)) view.view = "";
  return { ...view, link: text.includes("=") ? "" : text };
}

function addressOf(view) {
  return `#${view.link || new URLSearchParams(FIELDS.filter((name) => view[name]).map((name) => [name, view[name]]))}`;
}

const pageAddress = () => location.href.split("#")[0];

function show(view) {
  shownView = view;
  document.querySelector(".linked")?.classList.remove("linked");
  if (byID("filters")) {
    const shown = select(view);
    for (const part of [showResults, showHead, showStatus, showViews, showDropdowns, showChart]) part(shown);
    fillControls();
  }
  if (view.link && !showLinked(view.link) && /^[0-9a-f]{8,}(-|$)/.test(view.link)) {
    setText(byID("no-match"), "The link is to a finding that this report does not hold.");
    setShown(byID("no-match"), true);
  }
  labelExpand();
}

let isTyping = false;

// go shows a view and adds it to the history. All the keys of one search make one entry.
function go(view, { typed = false } = {}) {
  const isNew = addressOf(view) !== addressOf(shownView) && !(typed && isTyping);
  isTyping = typed;
  // The entry comes first, so that the one before it keeps its own scroll position.
  writeHistory(isNew ? "pushState" : "replaceState", null, view);
  show(view);
  rememberOpen();
}

const change = (fields, options) => go({ ...shownView, link: "", ...fields }, options);

function writeHistory(method, state, view) {
  try {
    history[method](state, "", pageAddress() + addressOf(view).replace(/^#$/, ""));
  } catch {
    // A sandboxed frame has no history, and Safari limits how often it is written. The view holds all the same.
  }
}

const foldables = () => all(".finding, details.occurrence");
const keyOf = (details) => details.querySelector("[id]").id;

function rememberOpen() {
  const open = foldables().filter((details) => details.open && !openedForView.has(details));
  writeHistory("replaceState", { open: open.map(keyOf) }, shownView);
}

function showAddress() {
  isTyping = false;
  if (Array.isArray(history.state?.open)) {
    const open = new Set(history.state.open);
    openedForView.clear();
    for (const details of foldables()) details.open = open.has(keyOf(details));
  }
  show(viewAt(location.hash));
}


// The view of a result: the report in a frame, the downloads, and the choice of a configuration.

const mediaTypes = { html: "text/html", md: "text/markdown", json: "application/json", patch: "text/x-diff" };
let outputURLs = new Map();

const isFromReport = ({ source }) => source === $("report").firstChild?.contentWindow;

function showResult({ outputs, configurations, configuration, tickets }) {
  forgetResult();
  // The script comes before the report's own policy, which would refuse it.
  const framed = new Blob([settings.frameStart, outputs["report.html"]]);
  outputURLs = new Map(Object.entries({ ...outputs, "framed.html": framed }).map(([name, bytes]) => {
    return [name, URL.createObjectURL(new Blob([bytes], { type: mediaTypes[name.split(".").pop()] + ";charset=utf-8" }))];
  }));
  for (const link of $("downloads").querySelectorAll("a")) {
    if (outputURLs.has(link.download)) link.href = outputURLs.get(link.download);
    else link.removeAttribute("href");
  }
  $("downloads").classList.toggle("has-tickets", tickets > 1);
  $("ticket-count").textContent = tickets.toLocaleString("en");
  $("patch-advice").textContent = patchAdvice(configurations, configuration);

  const option = (label, value) => new Option(label, value, value === configuration, value === configuration);
  $("configuration").replaceChildren(option("None", settings.noConfiguration), ...configurations.map((name) => option(name === "." ? "The added files" : name, name)));
  $("configuration-choice").hidden = configurations.length === 0 || configurations.length === 1 && configuration === ".";

  // A new frame, since another address for the old one would add to the history.
  const frame = Object.assign(document.createElement("iframe"), { title: "Report", allow: "clipboard-write", src: outputURLs.get("framed.html") });
  const takesFocus = document.activeElement !== $("configuration");
  frame.addEventListener("load", () => {
    $("report").ariaBusy = null;
    shareTheme();
    if (takesFocus) frame.focus();
  }, { once: true });
  $("report").ariaBusy = true;
  $("report").replaceChildren(frame);
  $("last-report").hidden = false;
  openResult();
}

function patchAdvice(configurations, configuration) {
  if (outputURLs.has("fix.patch")) {
    return `For git apply, in the folder ${configuration === "." ? "of your .tf files" : `“${configuration}”`}. Read it first: it quotes your files.`;
  }
  if (configurations.length === 0) return "None. Add your .tf files to get the fixes that are edits.";
  if (configuration === settings.noConfiguration) return "None. Choose a configuration first.";
  return "None. No fix here is an edit that tfgloss can make.";
}

// The browser's Back button leads from the result to the form.
function openResult() {
  if (history.state !== "result") history.pushState("result", "");
  document.body.classList.add("shows-result");
}

function closeResult() {
  $("downloads").hidePopover();
  document.body.classList.remove("shows-result");
}

function forgetResult() {
  outputURLs.forEach((url) => URL.revokeObjectURL(url));
  outputURLs.clear();
  reportView = undefined;
  $("report").replaceChildren();
  $("last-report").hidden = true;
}

function shareTheme() {
  $("theme").ariaPressed = theme.current === "dark";
  $("report").firstChild?.contentWindow.postMessage({ theme: theme.current }, "*"); // a file: page has no origin to name
}

addEventListener("popstate", ({ state }) => (state === "result" && outputURLs.size > 0 ? openResult() : closeResult()));
addEventListener("blur", () => $("downloads").hidePopover()); // a click in the frame does not reach this document
$("back").addEventListener("click", () => {
  closeResult();
  $("text").focus();
});
$("last-report").addEventListener("click", () => {
  openResult();
  $("report").firstChild.focus();
});
$("theme").addEventListener("click", () => {
  theme.toggle();
  shareTheme();
});
theme.system.addEventListener("change", shareTheme);
shareTheme();


// The work on the form's input: how it starts, and how it is going.

let submissions = 0; // so that one that waits for a listing can be cancelled
let request; // the latest
let focusBeforeWork;
let loadedShare = 0;

const engine = new Engine({
  loading(share) {
    loadedShare = share;
    $("readiness").textContent = share < 1 ? `Loading, ${Math.floor(100 * share)}%` : "Starting…";
    showStart();
  },
  ready() {
    $("readiness").textContent = "Ready";
  },
  unavailable() {
    $("readiness").textContent = "Not available";
    showProblem("tfgloss could not start", "Reload the page, since it may not have arrived whole. It needs a recent browser, with WebAssembly turned on. The command does the same work:", "tfgloss replay apply.log");
  },
  started() {
    showProgress("Opening the input…");
  },
  progress({ read, total }) {
    if (read < total) showProgress("Reading…", read / total, `${formatSize(read)} of ${formatSize(total)}`);
    else showProgress("Finding the cause…");
  },
  answer(result) {
    $("working").hidden = true;
    showResult(result);
  },
  refusal({ reason, isTooLarge }) {
    if (isTooLarge) showProblem("This is too large for a browser", `${reason.replace(/^.*?: it/, "It")}. Give only the run that failed, or use the command, which reads it on your own machine:`, replayCommand());
    else showProblem("This could not be read", reason);
  },
  stopped() {
    showProblem("tfgloss stopped before it finished", "It ran out of memory, or met a bug of its own. You can try again with a smaller part of the input, or use the command:", replayCommand());
  },
});

async function submit() {
  const submission = ++submissions;
  engine.cancel();
  beginWork();
  showProgress("Listing the files…");
  await listing;
  if (submission !== submissions) return;
  const given = givenItems();
  if (given.length === 0) {
    endWork();
    tell("Paste a log, or add a file, first.");
    return $("text").focus();
  }
  start({ files: given.flatMap((item) => item.files), drift: $("drift").checked, configuration: "" });
}

// An example is put in the form only if that holds nothing of the user's.
function runExample(example) {
  submissions++;
  if (showsExample || givenItems().length === 0) showExample(example);
  beginWork();
  const files = Object.entries({ ...example.files, "pasted.txt": example.text }).flatMap(([name, text]) => textItem(name, text).files);
  start({ files, drift: example.drift, configuration: "" });
}

function start(next) {
  request = next;
  showStart();
  engine.run(request);
}

function beginWork() {
  tell("");
  $("problem").hidden = true;
  if ($("working").hidden) focusBeforeWork = document.activeElement;
  $("working").hidden = false;
  if (focusBeforeWork !== $("configuration")) $("cancel").focus();
}

function endWork() {
  if (document.activeElement === $("cancel")) focusBeforeWork.focus();
  $("working").hidden = true;
}

function cancel() {
  if ($("working").hidden) return;
  submissions++;
  engine.cancel();
  endWork();
  for (const option of $("configuration").options) option.selected = option.defaultSelected;
  tell("Cancelled.");
}

function showStart() {
  if (loadedShare < 1) showProgress("Loading tfgloss…", loadedShare, `${Math.floor(100 * loadedShare)}%`);
  else showProgress("Starting tfgloss…");
}

function showProgress(stage, share, amount = "") {
  if ($("stage").textContent !== stage) $("stage").textContent = stage; // a screen reader says each change
  $("amount").textContent = amount;
  if (share === undefined) $("progress").removeAttribute("value");
  else $("progress").value = share;
}

function showProblem(title, text, command = "") {
  endWork();
  closeResult();
  $("problem-title").textContent = title;
  $("problem-text").textContent = text;
  $("problem-command").textContent = command;
  $("problem").hidden = false;
  $("problem").focus();
}

function tell(text) {
  $("notice").textContent = text;
}

function replayCommand() {
  const quote = (name) => (/^[\w.][\w.@%+=,-]*$/.test(name) ? name : `'./${name.replaceAll("'", "'\\''")}'`);
  const names = [...new Set(request.files.map(({ path }) => path.split("/")[0]))];
  return ["tfgloss replay", ...(request.drift ? ["--drift"] : []), ...(names.length > 5 ? ["FOLDER"] : names.map(quote))].join(" ");
}

$("form").addEventListener("submit", (event) => {
  event.preventDefault();
  submit();
});
$("cancel").addEventListener("click", cancel);
addEventListener("keydown", (event) => {
  if (event.key === "Escape") cancel();
  else if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && $("form").contains(event.target)) submit();
});
$("configuration").addEventListener("change", () => {
  beginWork();
  start({ ...request, configuration: $("configuration").value });
});
$("clear").addEventListener("click", () => {
  cancel();
  clearInput();
  forgetResult();
  $("text").focus();
});
for (const example of settings.examples) {
  document.querySelector(`[data-example="${example.name}"]`).addEventListener("click", () => runExample(example));
}

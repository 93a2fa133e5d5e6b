
// The form: what the user gives, and how the work on it is going.

const maxPasteInBox = 200_000; // characters; a text area with many more freezes the page
const emptyForm = { text: "", files: {}, drift: false };
const items = new Map(); // by name
let listing = Promise.resolve(); // of the folders that were dropped
let submissions = 0; // so that one that waits for a listing can be cancelled
let request; // the latest
let focusBeforeWork;
let loadedShare = 0;
let showsExample = false;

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
  const given = [...items.values()];
  if ($("text").value.trim() !== "") given.push(textItem(pasteName(), $("text").value));
  if (given.length === 0) {
    endWork();
    tell("Paste a log, or add a file, first.");
    return $("text").focus();
  }
  start({ files: given.flatMap((item) => item.files), drift: $("drift").checked, configuration: "" });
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

function pasteName() {
  let name = "pasted.txt";
  for (let n = 2; items.has(name); n++) name = `pasted-${n}.txt`;
  return name;
}

function add(added) {
  const remarks = [];
  if (showsExample) fill(emptyForm);
  for (const item of added) {
    if (item.files.length === 0) {
      remarks.push(`${item.name} is empty or hidden, and was left out.`);
      continue;
    }
    if (items.has(item.name)) remarks.push(`${item.name} replaces the one that you added before.`);
    items.set(item.name, item);
  }
  $("problem").hidden = true;
  tell(remarks.join(" "));
  listItems();
}

function listItems() {
  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
  $("files").replaceChildren(...Array.from(items.values(), (item) => {
    const remove = element("button", { type: "button", className: "quiet", textContent: "×", ariaLabel: `Remove ${item.name}` });
    remove.addEventListener("click", () => {
      items.delete(item.name);
      listItems();
      $("add-files").focus();
    });
    const row = element("li");
    row.append(element("code", { textContent: item.name + (item.isFolder ? "/" : "") }), element("span", { textContent: describeItem(item) }), remove);
    return row;
  }));
}

// An example's files and its choice of --drift go once the user gives their own input, since they would mislead.
function fill({ text, files, drift }) {
  showsExample = false;
  items.clear();
  if ($("text").value !== text) $("text").value = text;
  $("drift").checked = drift;
  add(Object.entries(files).map(([name, content]) => textItem(name, content)));
}

function addTransfer(transfer) {
  closeResult();
  tell("Listing the files…");
  const listed = droppedItems(transfer).then(add, () => showProblem("This could not be read", "The browser could not list what you gave it. Try “Add files” or “Add a folder”."));
  listing = Promise.all([listing, listed]);
}

$("form").addEventListener("submit", (event) => {
  event.preventDefault();
  submit();
});
$("text").addEventListener("input", () => showsExample && fill({ ...emptyForm, text: $("text").value }));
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
  fill(emptyForm);
  forgetResult();
  $("text").focus();
});
for (const example of settings.examples) {
  document.querySelector(`[data-example="${example.name}"]`).addEventListener("click", () => {
    fill(example);
    showsExample = true;
    submit();
  });
}

$("add-files").addEventListener("click", () => $("file-picker").click());
$("add-folder").addEventListener("click", () => $("folder-picker").click());
for (const picker of [$("file-picker"), $("folder-picker")]) {
  picker.addEventListener("change", () => {
    if (picker.files.length > 0) add(picker.webkitdirectory ? [pickedFolder(picker.files)] : Array.from(picker.files, fileItem));
    picker.value = ""; // or the same choice would be no change
  });
}

addEventListener("paste", (event) => {
  if (document.body.classList.contains("shows-result")) return;
  const text = event.clipboardData.getData("text/plain");
  if (text.length > maxPasteInBox) {
    add([textItem(pasteName(), text)]);
    tell("That text is long, so it was added as a file.");
  } else if (text === "" && event.clipboardData.files.length > 0) {
    addTransfer(event.clipboardData);
  } else {
    if (showsExample) fill(emptyForm);
    if (document.activeElement !== $("text")) $("text").focus(); // which then gets the text
    return;
  }
  event.preventDefault();
});

const hasFiles = (event) => event.dataTransfer.types.includes("Files");
function acceptDrag(event) {
  if (!hasFiles(event)) return;
  event.preventDefault();
  closeResult();
  document.body.classList.add("is-dragging");
}
addEventListener("dragover", acceptDrag);
// Otherwise the browser would leave the page, to show a file that is dropped on the report.
$("report").addEventListener("load", ({ target }) => target.contentDocument?.addEventListener("dragover", acceptDrag), true);
addEventListener("dragleave", (event) => event.relatedTarget || document.body.classList.remove("is-dragging"));
addEventListener("drop", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  document.body.classList.remove("is-dragging");
  addTransfer(event.dataTransfer);
  $("run").focus();
});


// What the user gives: text, files and the choice of --drift, by typing, pasting, choosing or dropping.

const maxPasteInBox = 200_000; // characters; a text area with many more freezes the page
const items = new Map(); // by name
let listing = Promise.resolve(); // of the folders that were dropped
let showsExample = false;
let ownDrift = false; // the user's choice, which an example's only covers

function givenItems() {
  const text = $("text").value;
  return [...items.values(), ...(text.trim() === "" ? [] : [textItem(pasteName(), text)])];
}

function pasteName() {
  let name = "pasted.txt";
  for (let n = 2; items.has(name); n++) name = `pasted-${n}.txt`;
  return name;
}

function add(added) {
  const remarks = [];
  if (showsExample) leaveExample();
  for (const item of added) {
    if (item.files.length === 0) {
      remarks.push(`${item.name} is empty or hidden, and was left out.`);
      continue;
    }
    if (items.has(item.name)) remarks.push(`${item.name} replaces the one that you added before.`);
    items.set(item.name, item);
  }
  if (added.some((item) => item.mayLackFiles)) remarks.push('This browser leaves names with characters such as " or < out of a dropped folder. If yours has any, use “Add a folder”.');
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

function fill({ text, files, drift }) {
  showsExample = false;
  items.clear();
  if ($("text").value !== text) $("text").value = text;
  $("drift").checked = drift;
  add(Object.entries(files).map(([name, content]) => textItem(name, content)));
}

function showExample(example) {
  fill(example);
  showsExample = true;
}

// An example's files and its choice of --drift go once the user gives their own input, since they would mislead.
function leaveExample(text = "") {
  fill({ text, files: {}, drift: ownDrift });
}

function clearInput() {
  ownDrift = false;
  leaveExample();
}

const longPaste = () => [...items.values()].find((item) => item.isPaste);

// A long paste replaces the selection, as any does. It also replaces the last long one, which cannot be selected.
function addLongPaste(text) {
  const box = $("text"), earlier = longPaste();
  if (document.activeElement === box && box.selectionStart < box.selectionEnd) document.execCommand("delete"); // which can be undone
  if (showsExample) leaveExample();
  add([{ ...textItem(earlier?.name ?? pasteName(), text), isPaste: true }]);
  tell(`That text is long, so it was added as a file.${earlier ? " It replaces the long text that you pasted before." : ""}`);
}

function addTransfer(transfer) {
  closeResult();
  tell("Listing the files…");
  const listed = droppedItems(transfer).then(add, () => showProblem("This could not be read", "The browser could not list what you gave it. Try “Add files” or “Add a folder”."));
  listing = Promise.all([listing, listed]);
}

$("text").addEventListener("input", () => showsExample && leaveExample($("text").value));
$("drift").addEventListener("change", () => (ownDrift = $("drift").checked));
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
    addLongPaste(text);
  } else if (text === "" && event.clipboardData.files.length > 0) {
    addTransfer(event.clipboardData);
  } else {
    if (showsExample) leaveExample();
    if (document.activeElement !== $("text")) $("text").focus(); // which then gets the text
    if (longPaste()) tell(`${longPaste().name}, which you pasted before, is read too. Remove it if it is of another run.`);
    return;
  }
  event.preventDefault();
});

const hasFiles = (event) => event.dataTransfer.types.includes("Files");
function showDropZone() {
  closeResult();
  document.body.classList.add("is-dragging");
}
addEventListener("dragover", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  showDropZone();
});
addEventListener("message", (event) => isFromReport(event) && event.data.isDragging && showDropZone());
addEventListener("dragleave", (event) => event.relatedTarget || document.body.classList.remove("is-dragging"));
addEventListener("drop", (event) => {
  if (!hasFiles(event)) return;
  event.preventDefault();
  document.body.classList.remove("is-dragging");
  addTransfer(event.dataTransfer);
  $("run").focus();
});

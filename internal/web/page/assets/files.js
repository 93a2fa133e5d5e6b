
// The files that the user has added. An item is one file or folder, as {name, files: [{path, file}]}.

// isWanted leaves out hidden folders, but for the modules that a configuration calls.
function isWanted(folder) {
  return !/(^|\/)\./.test(folder.replace(/(^|\/)\.terraform(\/modules(?=\/|$)|$)/, ""));
}

const isVisible = (path) => !/(^|\/)\./.test(path);
const fileItem = (file) => ({ name: file.name, files: [{ path: file.name, file }] });
const textItem = (name, text) => fileItem(new File([text], name));

function pickedFolder(picked) {
  const files = Array.from(picked, (file) => ({ path: file.webkitRelativePath, file }));
  const name = files[0].path.split("/")[0];
  return { name, isFolder: true, files: files.filter(({ path }) => isWanted(path.slice(0, path.lastIndexOf("/")))) };
}

// droppedItems must be called during the event, after which the browser empties the transfer.
function droppedItems(transfer) {
  const items = Array.from(transfer.items).filter((item) => item.kind === "file");
  return Promise.all(items.map((item) => {
    const entry = item.webkitGetAsEntry();
    if (!entry?.isDirectory) return fileItem(item.getAsFile());
    // Chromium lets a page from a file list a folder only by its handle. Handles leave out some names, so they are not the rule.
    if (location.protocol !== "file:" || !item.getAsFileSystemHandle) return droppedFolder(asHandle(entry));
    return item.getAsFileSystemHandle().then(async (handle) => ({ ...(await droppedFolder(handle)), mayLackFiles: true }));
  }));
}

// asHandle gives an entry as much of a FileSystemHandle as droppedFolder uses.
function asHandle(entry) {
  return {
    name: entry.name,
    kind: entry.isDirectory ? "directory" : "file",
    getFile: () => new Promise((...settle) => entry.file(...settle)),
    async *values() {
      const reader = entry.createReader();
      for (let batch; (batch = await new Promise((...settle) => reader.readEntries(...settle))).length > 0; ) yield* batch.map(asHandle);
    },
  };
}

// droppedFolder stops once there are enough files for a refusal.
async function droppedFolder(root) {
  const files = [];
  let visible = 0;
  async function walk(folder, path) {
    if (!isWanted(path)) return;
    for await (const handle of folder.values()) {
      const inner = `${path}/${handle.name}`;
      if (visible > settings.maxFiles) return;
      if (handle.kind === "directory") {
        await walk(handle, inner);
      } else {
        files.push({ path: inner, file: await handle.getFile() });
        if (isVisible(inner)) visible++;
      }
    }
  }
  await walk(root, root.name);
  return { name: root.name, isFolder: true, files };
}

function describeItem({ isFolder, files }) {
  if (!isFolder) return formatSize(files[0].file.size);
  const inputs = files.filter(({ path }) => isVisible(path));
  const size = formatSize(inputs.reduce((sum, { file }) => sum + file.size, 0));
  return `${inputs.length.toLocaleString("en")} ${inputs.length === 1 ? "file" : "files"}, ${size}`;
}

function formatSize(bytes) {
  const [scale, unit] = [[1e9, "GB"], [1e6, "MB"], [1e3, "kB"]].find(([scale]) => bytes >= scale) ?? [1, "B"];
  return `${(bytes / scale).toFixed(scale > 1 && bytes < 10 * scale ? 1 : 0)} ${unit}`;
}

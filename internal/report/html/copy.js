// The buttons that copy. Each takes its text from its own occurrence or reply.

function textToCopy(button) {
  const { link, copy } = button.dataset;
  if (link) return `${pageAddress()}#${link}`;
  if (copy === "code") return button.previousElementSibling.textContent;
  const owner = button.closest(".occurrence, .reply");
  return copy === "reply" ? owner.querySelector("pre").textContent : markdownOf(owner);
}

function markdownOf(owner) {
  const { content, dataset } = owner.querySelector("template");
  const parts = dataset.parts ? dataset.parts.split(" ") : [];
  return [content.textContent, ...parts.map((id) => markdownOf(byID(id)))].join("\n");
}

async function writeClipboard(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // Browsers keep this API from pages that are framed or served over plain HTTP, but not the older one.
    const fill = (event) => {
      event.clipboardData.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", fill);
    const isDone = document.execCommand("copy");
    document.removeEventListener("copy", fill);
    return isDone;
  }
}

function setUpCopying() {
  document.addEventListener("click", async (event) => {
    const button = event.target.closest("[data-copy], [data-link]");
    if (!button) return;
    const result = (await writeClipboard(textToCopy(button))) ? "Copied" : "Not allowed here";
    button.dataset.label ??= button.textContent;
    button.style.minWidth = `${button.offsetWidth}px`;
    button.textContent = byID("announce").textContent = result;
    setTimeout(() => (button.textContent = button.dataset.label), 2000);
  });
}

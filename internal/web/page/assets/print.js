
// Browsers print only what fits in a frame. So on paper, a copy of the report takes the place of the page.

let reportView; // the latest from frame.js
let endPrinting;

addEventListener("message", (event) => {
  if (isFromReport(event) && event.data.view) reportView = event.data.view;
});

addEventListener("beforeprint", () => {
  endPrinting?.();
  if (!reportView || !document.body.classList.contains("shows-result")) return;
  const root = document.documentElement, pageStyle = document.querySelector("style"), { title } = document;
  const copy = Object.assign(document.createElement("body"), { innerHTML: reportView.body });
  for (const details of copy.querySelectorAll("details:not([hidden], .reply, .draft)")) details.open = true; // as the report does
  const style = new CSSStyleSheet({ media: "print" });
  style.replaceSync(reportView.style + "body:first-of-type { display: none; }");

  document.adoptedStyleSheets = [style];
  document.title = reportView.title;
  pageStyle.media = "screen";
  root.className = reportView.className;
  root.append(copy);
  endPrinting = () => {
    copy.remove();
    root.className = pageStyle.media = "";
    document.title = title;
    document.adoptedStyleSheets = [];
    endPrinting = undefined;
  };
});
addEventListener("afterprint", () => endPrinting?.());

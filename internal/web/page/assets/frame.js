"use strict";
// This runs in the report's frame, which a page from a file cannot reach. Such a page also has no origin to name.
addEventListener("DOMContentLoaded", () => {
  // A page cannot wait for an answer when it is printed, so it is sent each view beforehand.
  let timer;
  function sendView() {
    const { title, documentElement: { className }, body } = document;
    parent.postMessage({ view: { title, className, style: document.querySelector("style").textContent, body: body.innerHTML } }, "*");
  }
  function sendSoon() {
    clearTimeout(timer);
    timer = setTimeout(sendView, 150);
  }
  new MutationObserver(sendSoon).observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  sendSoon();
});

// Otherwise the browser would open a file that is dropped on the report.
addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  parent.postMessage({ isDragging: true }, "*");
});
addEventListener("drop", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());

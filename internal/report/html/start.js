// The page is complete without these scripts, which add filters, copying, keys and
// the theme switch. They show, hide and set text: they never build markup.

restoreTheme();
// Until the view is applied, the page would show tickets that its address leaves out.
root.classList.add("has-script", "loading");
root.classList.toggle("framed", isFramed);

document.addEventListener("DOMContentLoaded", () => {
  root.classList.remove("loading");
  // These ids are for a page without scripts. Going back to one, the browser would scroll to it, and not to where the reader was.
  for (const anchor of all('[id*="="]')) anchor.removeAttribute("id");
  readReport();
  showAddress();
  addEventListener("popstate", showAddress);
  setUpThemeSwitch();
  setUpCopying();
  setUpBodies();
  setUpPrinting();
  if (byID("filters")) setUpControls();
});

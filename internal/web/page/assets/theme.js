"use strict";
// The theme is chosen before anything is drawn. Reports keep theirs under the same key.
const theme = {
  key: "tfgloss-theme",
  system: matchMedia("(prefers-color-scheme: dark)"),
  get current() {
    return document.documentElement.dataset.theme ?? (this.system.matches ? "dark" : "light");
  },
  toggle() {
    document.documentElement.dataset.theme = this.current === "dark" ? "light" : "dark";
    try {
      localStorage.setItem(this.key, this.current);
    } catch {} // storage is refused, so it lasts for this visit
  },
};
try {
  const kept = localStorage.getItem(theme.key);
  if (kept === "light" || kept === "dark") document.documentElement.dataset.theme = kept;
} catch {} // storage is refused

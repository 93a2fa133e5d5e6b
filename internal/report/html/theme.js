// The theme. The script runs in the head, so the stored one is set before anything is drawn.

const root = document.documentElement;
const isFramed = parent !== window;
const THEME_KEY = "tfgloss-theme";

function setTheme(theme) {
  if (theme === "light" || theme === "dark") root.dataset.theme = theme;
}

function restoreTheme() {
  try {
    setTheme(localStorage.getItem(THEME_KEY));
  } catch {
    // Storage is refused: the system's theme holds.
  }
  addEventListener("message", (event) => {
    if (isFramed && event.source === parent) setTheme(event.data?.theme);
  });
}

function setUpThemeSwitch() {
  const button = document.getElementById("theme");
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : system.matches);
  const label = () => {
    button.textContent = isDark() ? "Light theme" : "Dark theme";
  };
  button.addEventListener("click", () => {
    setTheme(isDark() ? "light" : "dark");
    label();
    try {
      localStorage.setItem(THEME_KEY, root.dataset.theme);
    } catch {
      // Storage is refused: the choice lasts as long as the page.
    }
  });
  system.addEventListener("change", label);
  label();
}

// The switch between light and dark. Until it is used, the site follows the system.

const KEY = "bricks-theme";

/** Storage throws where it is forbidden, and the choice then lasts for this visit. @param {() => string | null | undefined} use */
function withStorage(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/**
 * @param {HTMLElement} button @param {() => HTMLElement} currentView
 * @returns {() => void} applies the theme to the current view
 */
export function setUpTheme(button, currentView) {
  let theme = withStorage(() => localStorage.getItem(KEY));
  const apply = () => {
    if (theme)
      for (const element of [document.documentElement, currentView()])
        element.setAttribute("theme", theme);
  };
  button.addEventListener("click", () => {
    const chosen =
      getComputedStyle(document.documentElement).colorScheme === "dark" ? "light" : "dark";
    theme = chosen;
    withStorage(() => void localStorage.setItem(KEY, chosen));
    apply();
  });
  return apply;
}

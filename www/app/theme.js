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

/** The views match the page by themselves. @param {HTMLElement} button */
export function setUpTheme(button) {
  const page = document.documentElement;
  const stored = withStorage(() => localStorage.getItem(KEY));
  if (stored) page.setAttribute("theme", stored);
  addEventListener("beforeprint", () => {
    const shown = page.getAttribute("theme");
    if (!shown) return;
    page.setAttribute("theme", "light");
    addEventListener("afterprint", () => page.setAttribute("theme", shown), { once: true });
  });
  button.addEventListener("click", () => {
    const chosen = getComputedStyle(page).colorScheme === "dark" ? "light" : "dark";
    withStorage(() => void localStorage.setItem(KEY, chosen));
    page.setAttribute("theme", chosen);
  });
}

// The switch between light and dark. Until it is used, the site follows the system.

import { recall, remember } from "../ui/storage.js";

const KEY = "bricks-theme";

/** The views match the page by themselves. @param {HTMLElement} button */
export function setUpTheme(button) {
  const page = document.documentElement;
  const stored = recall(KEY);
  if (stored) page.setAttribute("theme", stored);
  addEventListener("beforeprint", () => {
    const shown = page.getAttribute("theme");
    if (!shown) return;
    page.setAttribute("theme", "light");
    addEventListener("afterprint", () => page.setAttribute("theme", shown), { once: true });
  });
  button.addEventListener("click", () => {
    const chosen = getComputedStyle(page).colorScheme === "dark" ? "light" : "dark";
    remember(KEY, chosen);
    page.setAttribute("theme", chosen);
  });
}

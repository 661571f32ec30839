// The bar in a lecture's corner. Figures are drawn only as they are reached, so every way of printing
// leads to the print view, which draws them all and says when it has.

/** @typedef {{ place: () => string, openSpeakerView: () => void }} Deck */

/** @param {string} tag @param {object} members @param {...(Node | string)} children */
function element(tag, members, ...children) {
  const made = Object.assign(document.createElement(tag), members);
  made.append(...children);
  return made;
}

/** @param {() => void} print */
function onPrintKey(print) {
  addEventListener("keydown", (event) => {
    if (event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    print();
  });
}

/** @param {Element} bar @param {Deck} deck */
function offerViews(bar, { place, openSpeakerView }) {
  // The print view is told where to come back to.
  const printView = () => `?print-pdf&from=${encodeURIComponent(place())}`;
  const link = element("a", { href: "?print-pdf" }, "Print view");
  link.addEventListener("click", () => link.setAttribute("href", printView()));
  const speaker = { type: "button", className: "link", title: "Key: S", onclick: openSpeakerView };
  bar.append(element("button", speaker, "Speaker view"), link);
  const advice =
    "To print these slides with their figures, close the print dialog and click “Print view” at the top right of the slides.";
  document.body.append(element("p", { className: "print-advice" }, advice));
  onPrintKey(() => location.assign(`${printView()}&at-once`));
}

/** @param {Element} bar */
function runPrintView(bar) {
  document.documentElement.setAttribute("theme", "light");
  let isWanted = location.search.includes("at-once");
  const status = element("span", { role: "status" });
  const report = () => {
    const left = document.querySelectorAll(".slides [aria-busy=true]").length;
    const isReady = left === 0 && document.querySelector(".pdf-page") !== null;
    status.textContent = isReady ? "Every figure is ready." : `Drawing the figures: ${left} to go…`;
    if (!isReady || !isWanted) return;
    isWanted = false;
    print();
  };
  const printWhenReady = () => {
    isWanted = true;
    report();
  };
  const place = new URLSearchParams(location.search).get("from") ?? "";
  bar.append(
    status,
    element("button", { type: "button", onclick: printWhenReady }, "Print"),
    element("a", { href: `${location.pathname}#${place}` }, "Back to the slides"),
  );
  onPrintKey(printWhenReady);
  // A figure that has just ended may find, a frame later, that its size has changed.
  let timer = setTimeout(report);
  new MutationObserver(() => {
    clearTimeout(timer);
    timer = setTimeout(report, 100);
  }).observe(document.body, { subtree: true, attributeFilter: ["aria-busy"] });
}

/** @param {Deck} deck */
export function addBar(deck) {
  const bar = element("nav", { className: "print-bar", ariaLabel: "Other views" });
  document.body.append(bar);
  if (/print-pdf|view=print/i.test(location.search)) runPrintView(bar);
  else offerViews(bar, deck);
}

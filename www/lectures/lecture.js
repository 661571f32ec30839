// Printing a lecture. Its figures are drawn only as they are reached, so every way of printing leads
// to the print view, which draws them all and says when it has.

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

/** @param {Element} bar */
function offerPrintView(bar) {
  bar.append(element("a", { href: "?print-pdf" }, "Print view"));
  const advice =
    "To print these slides with their figures, close the print dialog and click “Print view” at the top right of the slides.";
  document.body.append(element("p", { className: "print-advice" }, advice));
  onPrintKey(() => location.assign("?print-pdf&at-once"));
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
  bar.append(
    status,
    element("button", { type: "button", onclick: printWhenReady }, "Print"),
    element("a", { href: location.pathname }, "Back to the slides"),
  );
  onPrintKey(printWhenReady);
  // A figure that has just ended may find, a frame later, that its size has changed.
  let timer = setTimeout(report);
  new MutationObserver(() => {
    clearTimeout(timer);
    timer = setTimeout(report, 100);
  }).observe(document.body, { subtree: true, attributeFilter: ["aria-busy"] });
}

const bar = element("nav", { className: "print-bar", ariaLabel: "Printing" });
document.body.append(bar);
if (/print-pdf|view=print/i.test(location.search)) runPrintView(bar);
else offerPrintView(bar);

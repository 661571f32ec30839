// The speaker's window of reveal.js opens on a slide's start, and sends that place to the audience's
// window before it asks for the true one. A figure that is half stepped through would be rewound.
// It asks when its present pane is ready, so a pane of the next step that loads later hears nothing.

/** For each speaker's window, how many of its two panes are still opening. @type {WeakMap<MessageEventSource, number>} */
const opening = new WeakMap();
let mustAskForPlace = /[?&]receiver&.*&controls=false/.test(location.search);

/** @param {Element | null | undefined} slide */
const placeOf = (slide) =>
  slide ? [...(slide.parentElement?.querySelectorAll(":scope > section") ?? [])].indexOf(slide) : 0;

/** @param {MessageEvent} event */
function ignoreOpening(event) {
  const { source, data } = event;
  if (!source || typeof data !== "string") return;
  const panes = opening.get(source) ?? 2;
  if (panes === 0) return;
  if (data.includes('"type":"connected"')) opening.set(source, panes - 1);
  if (!data.includes('"method":"setState"')) return;
  opening.set(source, 0);
  const slide = document.querySelector(".reveal .slides > .present");
  const inner = slide?.querySelector(":scope > .present");
  const start = `"indexh":${placeOf(slide)},"indexv":${placeOf(inner)},"indexf":-1`;
  const isStepped = (inner ?? slide)?.querySelector("[data-first-step] > .fragment.visible");
  if (isStepped && data.includes(start)) event.stopImmediatePropagation();
}

/** Reports as the present pane does, and the speaker's window then asks for the place again. */
function askForPlace() {
  parent.postMessage(JSON.stringify({ namespace: "reveal", eventName: "ready" }), "*");
}

export function keepPlaceForSpeaker() {
  if (parent === window) addEventListener("message", ignoreOpening, true);
  if (!mustAskForPlace) return;
  mustAskForPlace = false;
  if (document.querySelector(".reveal.ready")) askForPlace();
  else document.addEventListener("ready", askForPlace, { once: true });
}

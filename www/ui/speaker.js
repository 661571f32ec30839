// The speaker's window of reveal.js opens on a slide's start, and sends that place to the audience's
// window before it asks for the true one. A figure that is half stepped through would be rewound.

/** The windows whose opening is over. */
const opened = new WeakSet();

/** @param {Element | null | undefined} slide */
const placeOf = (slide) =>
  slide ? [...(slide.parentElement?.querySelectorAll(":scope > section") ?? [])].indexOf(slide) : 0;

/** @param {MessageEvent} event */
function ignoreOpening(event) {
  const { source, data } = event;
  if (!source || typeof data !== "string" || opened.has(source)) return;
  if (!/"method":"setState"|"type":"connected"/.test(data)) return;
  opened.add(source);
  const slide = document.querySelector(".reveal .slides > .present");
  const inner = slide?.querySelector(":scope > .present");
  const start = `"indexh":${placeOf(slide)},"indexv":${placeOf(inner)},"indexf":-1`;
  const isStepped = (inner ?? slide)?.querySelector("[data-first-step] > .fragment.visible");
  if (isStepped && data.includes(start)) event.stopImmediatePropagation();
}

export function keepPlaceForSpeaker() {
  if (parent === window) addEventListener("message", ignoreOpening, true);
}

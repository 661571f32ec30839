// Starts a lecture: reveal.js with its speaker view, deaf to other sites.

import Reveal from "reveal.js";
import Notes from "reveal.js/plugin/notes";
import { addBar } from "./bar.js";

/** Whether a message is from this lecture or its speaker view. @param {MessageEvent} event */
function isOwn({ origin, source }) {
  if (source === window) return true;
  if (location.protocol !== "file:") return origin === location.origin;
  // A file's origin has no name. Only a file can frame it, and only a window that it opened can be read.
  try {
    return source === parent || /** @type {Window} */ (source).location.origin === location.origin;
  } catch {
    return false;
  }
}

// reveal.js would run the method that any window names.
addEventListener("message", (event) => isOwn(event) || event.stopImmediatePropagation(), true);

const notes = Notes();
const isSpeakersPane = new URLSearchParams(location.search).has("receiver");
if (!isSpeakersPane)
  addBar({ place: () => Reveal.getSlidePath(), openSpeakerView: () => notes.open() });

// For the scripts of a teacher who edits a saved lecture.
Object.assign(window, { Reveal });
Reveal.initialize({
  width: 1280,
  height: 720,
  margin: 0.08,
  center: false,
  hash: true,
  slideNumber: true,
  transition: "fade",
  scrollActivationWidth: 0,
  pdfSeparateFragments: false,
  plugins: [() => notes],
});

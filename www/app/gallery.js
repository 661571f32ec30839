// The front page's gallery. tools/pictures.js draws each picture from the engine's own answers.

import { writeLink } from "../ui/link.js";
import { make } from "../ui/make.js";

/** @type {[picture: string, title: string, text: string, view: string, state: Record<string, string>][]} */
const FINDS = [
  [
    "preperiods",
    "One formula for each polygon",
    "Each cell is a whole game with three moves, coloured by how many heaps pass before it starts to repeat.",
    "heatmap",
    { family: "{a,b,360} for a=1..359, b=1..359", color: "preperiod" },
  ],
  [
    "cubic",
    "A period that grows as a cube",
    "Take s, 4s, 12s+1 or 16s+1. The period 56s³ + 52s² + 9s + 1 was observed in 1995. See it proved for every s.",
    "theorem",
    { family: "{s,4s,12s+1,16s+1}" },
  ],
  [
    "millions",
    "Five moves, and a period of 3,539,830",
    "Take 2, 16, 61, 75 or 77. The proof takes a moment.",
    "mex",
    { game: "2,16,61,75,77", heap: "last", columns: "93" },
  ],
  [
    "odd",
    "A published law that is false",
    "Do odd moves always give period 2? Watch the claim break, and then mend it.",
    "lab",
    {},
  ],
  [
    "kayles",
    "Thirteen pins, and one is down",
    "A puzzle of Dudeney and Loyd. Find the shot that wins, against a perfect player.",
    "play",
    { position: "kayles(1,11)", solution: "off" },
  ],
  [
    "octal",
    "Games still unsolved",
    "Let a move split the heap, and some sequences have never been seen to repeat.",
    "octal",
    { code: ".007" },
  ],
  [
    "holdout",
    "A billion heaps, and no repeat",
    "Take 3, 24, 91, 112 or 115. There must be a period. What is it?",
    "mex",
    { game: "3,24,91,112,115", heap: "120", columns: "115" },
  ],
  [
    "factorials",
    "A pattern that lies for 5,050 heaps",
    "Take 1, 2, 6, 24, … bricks. The period seems to be 25, until a 4 turns up.",
    "mex",
    { game: "factorials", heap: "5050", columns: "25", from: "4900" },
  ],
  [
    "golden",
    "Wythoff's game on one heap",
    "Take 1, 4, 12, 33, … bricks. There is no period, and the losing heaps follow the golden ratio.",
    "mex",
    { game: "{k where square(5(k+1)^2 - 4)}", heap: "34", columns: "55", "max-heaps": "100000" },
  ],
  [
    "wythoff",
    "A queen and the golden ratio",
    "The squares on which she loses lie along two lines, of slopes φ and 1/φ.",
    "wythoff",
    {},
  ],
  [
    "rauzy",
    "A word that draws a fractal",
    "The Tribonacci word solves a game on three heaps, and has this shape.",
    "word",
    { word: "tribonacci" },
  ],
];

/** The pictures wait until they are in sight, so that they never hold up the first table. */
const sight = new IntersectionObserver((entries) => {
  for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
    target.setAttribute(
      "src",
      `pictures/${/** @type {HTMLElement} */ (target).dataset.picture}.svg`,
    );
    sight.unobserve(target);
  }
});

/** @param {HTMLElement} list */
export function fillGallery(list) {
  for (const [picture, title, text, view, state] of FINDS) {
    const [link, image] = [
      make("a", { href: writeLink(view, state).replace(/\?$/, "") }),
      make("img", { alt: "" }),
    ];
    image.dataset.picture = picture;
    sight.observe(image);
    link.append(image, make("h3", { textContent: title }), make("p", { textContent: text }));
    list.append(link);
  }
}

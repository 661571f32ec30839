// The Help page: the notation, as examples that open in their views.

import { writeLink } from "../ui/link.js";
import { make } from "../ui/make.js";

/** @typedef {[text: string, meaning: string, rest?: Record<string, string>]} Example */
/** @typedef {{ title: string, view: string, key: string, examples: Example[] }} Topic */

const TRIPLES = { family: "{a,b,40}" };

/** @type {Topic[]} */
const TOPICS = [
  {
    title: "A game",
    view: "mex",
    key: "game",
    examples: [
      ["2, 4, 7", "a move takes 2, 4 or 7 bricks"],
      [
        "powers of 2",
        "some games can be typed in words, such as “at most half” or “take 1 to 3, last brick loses”",
      ],
      ["1, 4..6, 10", "a range among the moves"],
      ["1, 3, ..., 9", "equal steps"],
      ["2, 5, 10^18", "a few moves may be huge"],
      ["all but {2,3,7}", "any move except these"],
      ["sink {2,5,7}", "a move may take more than the heap has, which leaves 0"],
      ["{k where k <= n/2}", "any rule for taking k bricks from a heap of n"],
      [
        "{k where prime(k) and k divides n}",
        "a condition may also use square(k), “mod”, “or” and “not”",
      ],
      ["{2^i for i=0..}", "an infinite set"],
      [
        "{p-1 for p in primes}",
        "also squares, fibonacci, triangular and factorials, each a game too",
      ],
      [
        "kayles",
        "a game by name; also bricks, nim, half, threes, rims, lasker, grundy, dawson and treblecross",
      ],
      [".137", "an octal code, in which a move may split the heap"],
      ["misere 1, 2, 3", "whoever takes the last brick loses"],
    ],
  },
  {
    title: "A game on several numbers",
    view: "wythoff",
    key: "rule",
    examples: [
      [
        "{(x,y) -> (x-k,y); (x,y-k)}",
        "a position, and those that a move can reach; k is 1, 2, 3, …",
      ],
      ["{(n,m) -> (n-k,2k) where k <= m}", "a second number can remember the last move"],
      ["{(1,2),(2,1)}", "subtract one of these pairs"],
      ["staircase nim", "also Fibonacci Nim, Moore's Nim, Maharaja Nim, Euclid's game and Chomp"],
    ],
  },
  {
    title: "A position",
    view: "play",
    key: "position",
    examples: [
      ["{2,4,7}(20)", "a game, and its heap"],
      ["nim(3,5,7)", "several heaps"],
      ["chop(4x5) + bricks(7) + nim(4)", "a sum of games: each move is in just one of them"],
      ["wythoff(3,5) + tribonacci(1,2,4)", "games on two and three heaps"],
      ["fibonacci nim(11) + chomp(3x4)", "games on several numbers"],
      ["{2,4,7}(10^100)", "a heap may have 1,000 digits"],
      ["misere nim(1,1,4)", "the last move of the whole sum loses"],
    ],
  },
  {
    title: "A family of games",
    view: "heatmap",
    key: "family",
    examples: [
      ["{a,b,100}", "every set with a < b < 100"],
      ["{1,b} for b=2..40", "a range includes both its ends"],
      ["{a,b,60} where gcd(a,b) = 1", "only the sets that meet the condition"],
      ["sets with max 12", "every set whose largest move is 12"],
      ["all but {a,b,40}", "its nimbers rise in each period, by the saltus"],
      ["sink {a,b,a+b}", "the sink game of each set"],
    ],
  },
  {
    title: "A claim to test",
    view: "lab",
    key: "claim",
    examples: [
      ["preperiod = 0", "also period, max_nimber, min, max, size and gap", TRIPLES],
      [
        "max <= 2*min implies period = min+max",
        "if the premise before “implies” holds, the rest must too",
        TRIPLES,
      ],
      ["period divides a+b or period > 40", "also and, not, mod, div, gcd and lcm", TRIPLES],
      ["period = if a+b = 40 then 40 else a+b", "a choice between two numbers", TRIPLES],
      ["any(period = x+y for x, y in moves)", "also all, count and sum", TRIPLES],
      [
        "all(g(n) < 3 for n in 0..2max)",
        "g(n) is the nimber of heap n, and g(n, {a,b}) that in another set",
        TRIPLES,
      ],
    ],
  },
  {
    title: "A family to prove",
    view: "theorem",
    key: "family",
    examples: [
      ["{2,5,c}", "c may be any number above 5"],
      ["{a,2a,c}", "a move may be a multiple or a sum of others"],
      ["{a,b,c}", "three letters give a map of theorems"],
    ],
  },
  {
    title: "An infinite word",
    view: "word",
    key: "word",
    examples: [
      ["a->ab, b->a", "replace each a by ab and each b by a, again and again"],
      ["sturmian(sqrt(2)-1)", "the word of a line with that slope"],
    ],
  },
];

/** @param {HTMLElement} list */
export function fillHelp(list) {
  for (const { title, view, key, examples } of TOPICS) {
    const rows = examples.map(([text, meaning, rest]) => {
      const link = make("a", {
        href: writeLink(view, { [key]: text, ...rest }),
        textContent: text,
      });
      return make("div", {}, make("dt", {}, link), make("dd", { textContent: meaning }));
    });
    list.append(make("section", {}, make("h3", { textContent: title }), make("dl", {}, ...rows)));
  }
}

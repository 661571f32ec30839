// The parts that a sum can be built from. Each name can be typed in place of its game.

export const PARTS = {
  "Pick-Up-Bricks": "bricks(7)",
  Nim: "nim(5)",
  "Take 2, 4 or 7": "{2,4,7}(12)",
  Half: "half(10)",
  Threes: "threes(11)",
  Squares: "squares(14)",
  Primes: "primes(12)",
  "At most half": "{k where k <= n/2}(10)",
  "All but 2 or 3": "all but {2,3}(9)",
  "Sink 2, 5 or 7": "sink {2,5,7}(12)",
  "Lasker's Nim": "lasker(7)",
  Chop: "chop(3x4)",
  Kayles: "kayles(8)",
  "Dawson's chess": "dawson(9)",
  "Octal .34": ".34(9)",
  "Grundy's game": "grundy(9)",
  Rims: "rims(6)",
  Treblecross: "treblecross(11)",
  Wythoff: "wythoff(4,6)",
  Tribonacci: "tribonacci(2,3,5)",
};

/** The steps of a, b and c in the Rauzy fractal: 1, z − 1 and 1/z, for a complex root of z³ = z² + z + 1. */
export const STEPS = [
  [1, 0],
  [-1.419643377607, 0.606290729207],
  [-0.771844506346, -1.11514250804],
];

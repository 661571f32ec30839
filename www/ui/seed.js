/** A seed for a new worksheet, which no student could find by trying a few. */
export const newSeed = () => String(100_000 + Math.floor(Math.random() * 900_000));

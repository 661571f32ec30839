/** The oldest browsers that Bricks is built for. */
export const BROWSERS = { Chrome: "117", Firefox: "121", Safari: "16.4" };

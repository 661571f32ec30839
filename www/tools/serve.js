// Serves a folder on 127.0.0.1: node serve.js FOLDER PORT

import { createServer } from "node:http";
import sirv from "sirv";

const [folder, port] = process.argv.slice(2);

createServer(sirv(folder, { dev: true }))
  .on("error", (error) => {
    console.error(
      `Cannot serve on port ${port}: ${error.message}\nTry another, as in: make serve PORT=8081`,
    );
    process.exit(1);
  })
  .listen(Number(port), "127.0.0.1", () => console.log(`Bricks is at http://127.0.0.1:${port}/`));

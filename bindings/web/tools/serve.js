// serve.js FOLDER PORT: serves a folder to this machine alone, and prints its address.
import { createServer } from "node:http";
import sirv from "sirv";

const [folder, port] = process.argv.slice(2);

// Browsers give an isolated page a finer clock.
function setHeaders(response) {
  response.setHeader("Cross-Origin-Opener-Policy", "same-origin");
  response.setHeader("Cross-Origin-Embedder-Policy", "require-corp");
}

const server = createServer(sirv(folder, { dev: true, setHeaders }));
server.on("error", ({ message }) => {
  console.error(`cannot serve on port ${port}: ${message}`);
  process.exitCode = 1;
});
server.listen(Number(port), "127.0.0.1", () => {
  console.log(`http://127.0.0.1:${server.address().port}/`);
});

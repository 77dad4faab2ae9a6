import { loadMap, World } from "gridwend";

const show = (id, text) => (document.getElementById(id).textContent = text);

const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
worker.onmessage = ({ data }) => show("worker", `cost ${data}`);
worker.postMessage([[1, 1, 5]]); // It is sent before the worker has started.

const here = World.fromArray([[1, 1, 1]]).path([0, 0], [2, 0]).cost;
loadMap(".3.").then((world) => show("page", `costs ${here}, ${world.path([0, 0], [2, 0]).cost}`));

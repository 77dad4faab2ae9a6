import { World } from "gridwend";

self.onmessage = ({ data }) => self.postMessage(World.fromArray(data).path([0, 0], [2, 0]).cost);

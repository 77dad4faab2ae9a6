import { cyan, gold } from "../colours.js";
import { trail } from "../pens.js";
import { timed } from "../timings.js";
import { Scene } from "./scene.js";

export class RouteScene extends Scene {
  static about =
    "A cheapest route in gold, and its any-angle waypoints in white. Scrub costs 2 and water 4. " +
    "Drag either end, or paint something in the way.";

  markers = [
    { cell: this.pane.openCellNear(0.06, 0.2), colour: cyan, text: "A" },
    { cell: this.pane.openCellNear(0.8, 0.7), colour: gold, text: "B" },
  ];

  update() {
    const [from, to] = this.markers.map(({ cell }) => cell);
    const options = { closest: true, waypoints: "any_angle" };
    this.path = timed("world.path", () => this.world.path(from, to, options));
    const { status, cells, cost } = this.path;
    this.summary =
      status === "found"
        ? `${cells.length} cells, at a cost of ${cost.toFixed(1)} steps.`
        : "There is no way through. This is the closest that one can get.";
  }

  draw(pen) {
    trail(pen, this.centres(this.path.waypoints), "#ffffff", 1);
    trail(pen, this.centres(this.path.cells), gold, Math.max(2, this.pane.size / 4));
  }
}

import { cyan, gold } from "../colours.js";
import { trail } from "../pens.js";
import { timed } from "../timings.js";
import { counted, Scene } from "./scene.js";

export class RouteScene extends Scene {
  static about =
    "A cheapest route in gold, and its any-angle waypoints in white. Scrub costs 2 and water 4. " +
    "Drag either end, or paint something in the way.";

  from = this.mark(0.06, 0.2, cyan, "A");
  to = this.mark(0.8, 0.7, gold, "B");

  update() {
    const [from, to] = this.cellsOfMarkers();
    const options = { closest: true, waypoints: "any_angle" };
    this.path = timed("world.path", () => this.world.path(from, to, options));
    const { status, cells, cost } = this.path;
    this.summary =
      status === "found"
        ? `${counted(cells.length, "cell")}, at a cost of ${counted(cost, "step")}.`
        : "There is no way through. This is the closest that one can get.";
  }

  draw(pen) {
    const { pane, path } = this;
    const isWaypoint = new Set(path.waypoints.map((cell) => pane.index(cell)));
    const width = Math.max(2, Math.min(pane.size / 4, 8));
    for (const run of this.drawRoute(pen, path.cells, gold, width)) {
      const bends = run.filter((cell) => pane.index(cell) >= 0 && isWaypoint.has(pane.index(cell)));
      trail(
        pen,
        bends.map((cell) => pane.centre(cell)),
        "#ffffff",
        1,
      );
    }
  }
}

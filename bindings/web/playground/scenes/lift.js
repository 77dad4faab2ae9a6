import { Pursuit, World } from "gridwend";
import { cyan, gold, rose } from "../colours.js";
import { buildRoom } from "../land.js";
import { dots, label, stroke, trail } from "../pens.js";
import { timed } from "../timings.js";
import { Scene } from "./scene.js";

const [width, height, speedUp] = [15, 22, 3];
const stops = [
  [width - 1, 15, 0],
  [0, 6, 1],
];

export class LiftScene extends Scene {
  static about =
    "The party P has left by the lift. The pack calls the car, boards it and rides after them, " +
    "at three times real speed. Drag P to either floor.";

  static makeWorld(layout) {
    const world = World.create(width, height, { grid: { layout } });
    world.addFloor({ x: 0, y: 0, width, height });
    buildRoom(world, { x: 2, y: 2, width: 9, height: 8 });
    buildRoom(world, { x: 3, y: 13, width: 7, height: 6 });
    buildRoom(world, { x: 6, y: 2, width: 7, height: 6 }, 1);
    buildRoom(world, { x: 3, y: 11, width: 10, height: 8 }, 1);
    world.addLift({ stops, carLength: 4000 });
    return world;
  }

  markers = [{ cell: this.panes[1].openCellNear(0.6, 0.66), colour: cyan, text: "P" }];
  #lift = this.world.way(this.world.ways[0]).lift;
  #chase = this.own(Pursuit.create(this.world));
  #mover = this.world.addMover({ body: {} });

  constructor(panes) {
    super(panes);
    for (let i = 0; i < 6; ++i) {
      const cell = this.pane.openCellNear(0.25 + 0.07 * i, i % 2 ? 0.2 : 0.33);
      this.#chase.add({ cell, mover: this.#mover });
    }
    this.#chase.moveParty(stops[0]);
  }

  free() {
    super.free();
    this.world.removeMover(this.#mover);
  }

  update() {
    const [{ cell }] = this.markers;
    const floor = this.#chase.party[2] ?? 0;
    const trip = cell[2] === floor ? [cell] : [stops[floor], stops[cell[2]], cell];
    timed("pursuit.moveParty", () => trip.forEach((to) => this.#chase.moveParty(to)));
    for (const { hunter, aim } of this.#chase.orders()) {
      if (aim !== "hunting") this.#chase.hunt(hunter);
    }
  }

  tick(elapsed) {
    timed("pursuit.step", () => this.#chase.step(Math.round(speedUp * elapsed)));
    this.orders = this.#chase.orders();
    this.car = this.#chase.car(this.#lift);
    const afoot = this.orders.filter(({ activity }) => activity !== "riding");
    const above = afoot.filter(({ cell }) => cell[2] === 1).length;
    const riding = this.orders.length - afoot.length;
    const where = `${afoot.length - above} below, ${riding} in the car, ${above} above`;
    this.summary = `${where}. The car is ${this.car.phase}.`;
  }

  draw(pen) {
    const { size } = this.pane;
    for (const [floor, name] of ["Below", "Above"].entries()) {
      const { box } = this.panes[floor];
      label(pen, name, [box[0] + box[2] / 2, box[1] + size / 2], "#c9c5e6", 0.55 * size);
      pen.beginPath();
      this.panes[floor].trace(pen, stops[floor], 0.8);
      stroke(pen, gold, 2);
    }
    const car = this.#drawCar(pen);
    let seat = 0;
    const places = this.orders.map((order) => {
      if (order.activity !== "riding") return this.#placeOf(order);
      const [column, row] = [seat % 2, seat++ >> 1];
      return [car[0] + (column - 0.5) * 0.65 * size, car[1] + (row - 1) * 0.65 * size];
    });
    dots(pen, places, 0.34 * size, "#0c0b17");
    dots(pen, places, 0.28 * size, rose);
  }

  #centre(cell) {
    return this.panes[cell[2] ?? 0].centre(cell);
  }

  #placeOf({ cell, next, progress, length }) {
    const [from, to] = [this.#centre(cell), this.#centre(next)];
    const share = cell[2] === next[2] && length > 0 ? progress / length : 0;
    return from.map((at, axis) => at + (to[axis] - at) * share);
  }

  /** Returns its centre. */
  #drawCar(pen) {
    const { size } = this.pane;
    const [bottom, top] = stops.map((stop) => this.#centre(stop));
    const x = (bottom[0] + top[0]) / 2;
    trail(pen, [bottom, [x, bottom[1]], [x, top[1]], top], `${gold}77`, 2);
    const [low, high] = [0, 1].map((floor) => this.world.elevation(floor));
    const y = bottom[1] + ((top[1] - bottom[1]) * (this.car.height - low)) / (high - low);
    pen.beginPath();
    pen.roundRect(x - 0.8 * size, y - 1.15 * size, 1.6 * size, 2.3 * size, size / 4);
    pen.fillStyle = "#2a2842";
    pen.fill();
    stroke(pen, this.car.phase === "open" ? cyan : gold, 2);
    return [x, y];
  }
}

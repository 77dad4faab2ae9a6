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
    "The party P leaves by the lift. The pack calls the car, boards it and rides after them, " +
    "at three times real speed. Drag P to either floor.";

  static makeWorld() {
    const world = World.create(width, height);
    world.addFloor({ x: 0, y: 0, width, height });
    buildRoom(world, { x: 2, y: 2, width: 9, height: 8 });
    buildRoom(world, { x: 3, y: 13, width: 7, height: 6 });
    buildRoom(world, { x: 6, y: 2, width: 7, height: 6 }, 1);
    buildRoom(world, { x: 3, y: 11, width: 10, height: 8 }, 1);
    world.addLift({ stops, carLength: 4000 });
    return world;
  }

  party = this.mark(0.6, 0.66, cyan, "P", this.panes[1]);
  #lift = this.world.lifts[0];
  #chase = this.own(Pursuit.create(this.world));
  #mover = this.world.addMover({ body: {} });
  /** The floor that the car is taking the party to. */
  #boundFor;

  constructor(...given) {
    super(...given);
    const dens = [];
    for (let i = 0; i < 6; ++i)
      dens.push(this.pane.openCellNear(0.25 + 0.07 * i, i % 2 ? 0.2 : 0.33, dens));
    for (const cell of dens) this.#chase.add({ cell, mover: this.#mover });
    this.#chase.moveParty(stops[0]);
  }

  free() {
    super.free();
    this.world.removeMover(this.#mover);
  }

  mayBeWall(cell) {
    return !stops.some((stop) => `${stop}` === `${cell}`) && !this.#chase.hunterAt(cell);
  }

  update() {
    for (const { hunter, aim } of this.#chase.orders()) {
      if (aim !== "hunting") this.#chase.hunt(hunter);
    }
  }

  tick(elapsed) {
    const chase = this.#chase;
    this.#leadParty();
    timed("pursuit.step", () => chase.step(Math.round(speedUp * elapsed)));
    this.car = chase.car(this.#lift);
    const isAboard = ({ activity }) => ["inside", "riding", "held"].includes(activity);
    const orders = chase.orders();
    this.afoot = orders.filter((order) => !isAboard(order));
    this.riders = orders.length - this.afoot.length;
    const above = this.afoot.filter(({ cell }) => cell[2] === 1).length;
    const where = `${this.afoot.length - above} below, ${this.riders} in the car, ${above} above`;
    const load = this.#boundFor === undefined ? "" : " with the party";
    this.summary = `${where}. The car is ${this.car.phase}${load}.`;
  }

  /** Takes the party to its marker, by the car if that is on the other floor. */
  #leadParty() {
    const [chase, lift, { cell }] = [this.#chase, this.#lift, this.party];
    if (this.#boundFor !== undefined) {
      const { floor, phase } = chase.car(lift);
      if (floor !== this.#boundFor || phase !== "open") return;
      chase.moveParty(stops[floor]);
      this.#boundFor = undefined;
    }
    const floor = chase.party[2] ?? 0;
    const next = cell[2] === floor ? cell : stops[floor];
    if (next.some((part, i) => part !== (chase.party[i] ?? 0))) chase.moveParty(next);
    if (next === cell) return;
    if (!chase.enterCar(lift)) chase.callCar(lift, floor);
    else if (chase.press(lift, cell[2])) this.#boundFor = cell[2];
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
    const seats = Array.from({ length: this.riders }, (_, seat) => [
      car[0] + ((seat % 2) - 0.5) * 0.65 * size,
      car[1] + ((seat >> 1) - 1) * 0.65 * size,
    ]);
    const places = [...seats, ...this.afoot.map((order) => this.#placeOf(order))];
    this.party.pixel = this.#boundFor === undefined ? this.#centre(this.#chase.party) : car;
    dots(pen, places, 0.34 * size, "#0c0b17");
    dots(pen, places, 0.28 * size, rose);
  }

  #centre(cell) {
    return this.panes[cell[2] ?? 0].centre(cell);
  }

  #placeOf({ cell, next, progress, length }) {
    const [from, to] = [this.#centre(cell), this.#centre(next)];
    const share = (cell[2] ?? 0) === (next[2] ?? 0) && length > 0 ? progress / length : 0;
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

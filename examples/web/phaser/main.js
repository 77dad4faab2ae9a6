// Click to walk. Take the coins and leave by the gate before the monster catches you.
// Run it with `npx vite` in a project that has phaser and gridwend.
import { readMap } from "gridwend";
import Phaser from "phaser";

const tileSize = 40;
const stepTime = 120;
const isSame = (a, b) => a[0] === b[0] && a[1] === b[1];
const centreOf = (cell) => cell.map((at) => (at + 0.5) * tileSize);
const say = (text) => (document.querySelector("#status").textContent = text);

class Level extends Phaser.Scene {
  route = [];
  turns = 0;

  preload() {
    this.load.tilemapTiledJSON("level", "level.json");
  }

  async create() {
    this.drawMap();
    // [phaser]
    const level = await readMap(this.cache.tilemap.get("level"));
    this.world = level.world;
    this.input.on("pointerdown", ({ worldX, worldY }) => {
      const clicked = this.map.worldToTileXY(worldX, worldY); // It may be a wall, or off the map.
      this.route = this.world.path(this.hero.cell, clicked, { closest: true }).cells.slice(1);
    });
    // [/phaser]

    // [places]
    this.coins = level.find("coin").map((cell) => this.addPiece(cell, 8, 0xffcf70));
    this.hero = this.addPiece(level.find("hero")[0], 14, 0x7de8ff);
    this.monster = this.addPiece(level.find("monster")[0], 14, 0xff6b8b);
    [this.gate] = level.find("gate");
    level.free(); // Its world lives on.
    // [/places]

    // [hunt]
    this.hunt = this.world.field(this.hero.cell);
    this.events.once("shutdown", () => [this.hunt, this.world].forEach((each) => each.free()));
    // [/hunt]
    this.clock = this.time.addEvent({ delay: stepTime, loop: true, callback: () => this.tick() });
    say(`Click to walk. Coins left: ${this.coins.length}.`);
  }

  // [tick]
  tick() {
    if (this.route.length === 0) return; // Time stands still while the hero does.
    this.move(this.hero, this.route.shift());
    this.takeCoin();
    if (++this.turns % 2 === 0) this.chase(); // The monster has half of the hero's speed.
    if (isSame(this.hero.cell, this.monster.cell)) this.end("The monster has caught you.");
    else if (isSame(this.hero.cell, this.gate)) this.end("You have escaped.");
  }
  // [/tick]

  // [chase]
  chase() {
    this.hunt.compute(this.hero.cell);
    const next = this.hunt.next(this.monster.cell); // It is null at the goal, or with no way there.
    if (next) this.move(this.monster, next);
  }
  // [/chase]

  takeCoin() {
    const place = this.coins.findIndex(({ cell }) => isSame(cell, this.hero.cell));
    if (place < 0) return;
    this.coins.splice(place, 1)[0].disc.destroy();
    if (this.coins.length > 0) say(`Coins left: ${this.coins.length}.`);
    else this.openGate();
  }

  // [gate]
  openGate() {
    this.map.removeTileAt(...this.gate); // Phaser's picture,
    this.world.setTerrain(this.gate, 1); // and gridwend's world.
    say("The gate is open.");
  }
  // [/gate]

  end(text) {
    this.clock.remove();
    say(text);
  }

  drawMap() {
    const stone = this.make.graphics().fillStyle(0x565278);
    stone.fillRect(1, 1, tileSize - 2, tileSize - 2).generateTexture("stone", tileSize, tileSize);
    this.map = this.make.tilemap({ key: "level" });
    this.map.createLayer("Walls", this.map.addTilesetImage("stone"));
  }

  addPiece(cell, radius, colour) {
    return { cell, disc: this.add.circle(...centreOf(cell), radius, colour) };
  }

  // [move]
  move(piece, cell) {
    piece.cell = cell;
    const [x, y] = centreOf(cell);
    this.tweens.add({ targets: piece.disc, x, y, duration: stepTime });
  }
  // [/move]
}

new Phaser.Game({ width: 720, height: 320, backgroundColor: 0x171628, scene: Level });

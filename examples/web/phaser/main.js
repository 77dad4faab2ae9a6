// A hero walks to each click, and a monster hunts him. Run it with `npx vite` in a project that
// has phaser and gridwend.
import { loadMap } from "gridwend";
import Phaser from "phaser";

class Level extends Phaser.Scene {
  route = [];

  preload() {
    this.load.tilemapTiledJSON("level", "level.json");
  }

  async create() {
    this.make
      .graphics()
      .fillStyle(0x565278)
      .fillRect(1, 1, 38, 38)
      .generateTexture("stone", 40, 40);
    this.map = this.make.tilemap({ key: "level" });
    this.map.createLayer("Walls", this.map.addTilesetImage("stone"));
    this.hero = this.addPiece([1, 1], 0x7de8ff);
    this.monster = this.addPiece([14, 6], 0xff6b8b);

    // [phaser]
    const world = await loadMap(this.cache.tilemap.get("level"));
    this.input.on("pointerdown", ({ worldX, worldY }) => {
      const clicked = this.map.worldToTileXY(worldX, worldY); // It may be a wall, or off the map.
      this.route = world.path(this.hero.cell, clicked, { closest: true }).cells.slice(1);
    });
    // [/phaser]
    this.hunt = world.field(this.hero.cell);
    this.time.addEvent({ delay: 120, loop: true, callback: () => this.takeTurn() });
  }

  takeTurn() {
    if (this.route.length > 0) {
      this.move(this.hero, this.route.shift());
      this.hunt.compute(this.hero.cell);
    }
    if (this.hunt.cost(this.monster.cell) >= 2) {
      this.move(this.monster, this.hunt.next(this.monster.cell));
    }
    document.querySelector("#status").textContent = `Click to walk. You are at ${this.hero.cell}.`;
  }

  addPiece(cell, colour) {
    return { cell, disc: this.add.circle(...this.centreOf(cell), 14, colour) };
  }

  move(piece, cell) {
    piece.cell = cell;
    const [x, y] = this.centreOf(cell);
    this.tweens.add({ targets: piece.disc, x, y, duration: 120 });
  }

  centreOf([x, y]) {
    return [(x + 0.5) * this.map.tileWidth, (y + 0.5) * this.map.tileHeight];
  }
}

new Phaser.Game({ width: 720, height: 320, backgroundColor: 0x171628, scene: Level });

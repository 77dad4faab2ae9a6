import { readMap } from "gridwend";

const maxBytes = 64 * 2 ** 20;
const maxCells = 2 ** 22;
const isPart = ({ name }) => /\.(ts[xj]|t[xj]|ldtkl|png|tiled-project)$/i.test(name);

/** Reads the map among these files. The others stand in for those that it names, by name alone. */
export async function openMap(files) {
  if (files.reduce((sum, { size }) => sum + size, 0) > maxBytes) {
    throw new Error("The playground opens files of up to 64 MiB.");
  }
  const entries = files.map(async (file) => [file.name, new Uint8Array(await file.arrayBuffer())]);
  const contents = new Map(await Promise.all(entries));
  const { name } =
    files.find((file) => /\.(tm[xj]|ldtk)$/i.test(file.name)) ??
    files.find((file) => !isPart(file)) ??
    files[0];
  const reader = (path) => contents.get(path.split("/").at(-1));
  const options = { name, reader, requireWalls: false, limits: { maxCells } };
  const map = await readMap(contents.get(name), options).catch((error) => {
    if (error.code === "file_error") error.message += "\nDrop that file together with the map.";
    throw error;
  });
  const { world, info, layers, floorNames } = map;
  map.free();
  if (world.floors.length > 0) return { name, world, info, layers, floorNames };
  world.free();
  throw new Error(`${name} has no cells.`);
}

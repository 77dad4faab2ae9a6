using System;
using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;
using Gridwend;

// [options]
var hexes = new WorldOptions { Grid = new Grid { Layout = Layout.HexOddR } };
using var world = new World(80, 50, hexes);
MoverId boat = world.AddMover(new Mover { Costs = new[] { new TerrainCost(terrain: 1, cost: 3) } });

using var hunt = new Field(world, boat);
hunt.Compute((10, 4), new FieldOptions { MaxCost = world.Steps(90, boat) });
int? cost = hunt.Cost((70, 40)); // It is null, since that cell is too far.
// [/options]
Console.WriteLine($"near: {hunt.Cost((12, 4))}, far: {cost is null}");

// [arrays]
int[,] costs = hunt.ToArray(); // It is [y, x], with Gw.NoWay where there is no way.
hunt.CopyCosts(costs);         // The same, into an array or a span that you have.

Span<Cell> monsters = stackalloc Cell[] { (30, 4), (2, 4) };
Span<Cell?> steps = stackalloc Cell?[2];
hunt.NextEach(monsters, steps);
// [/arrays]
Console.WriteLine($"{costs[4, 12]}; {steps[0]} and {steps[1]}");

// [frame]
using var finder = new Finder(world);
using var route = new Route();
using var crowd = new Crowd(world);
AgentId guard = crowd.Add((14, 4));
var moves = new List<AgentMove>();

for (int frame = 0; frame < 3; frame++)
{
    finder.Find((0, 0), Destination.NextTo((20, frame)), route);
    crowd.GoTo(guard, route.Cells[^1]);
    crowd.Step(moves);
    foreach (AgentMove move in moves) Draw(move.To);
}
// [/frame]

// [callbacks]
using var search = new TurnSearch(world);
var options = new TurnOptions
{
    Rules = Gw.TurnRulesPreset(KnownGame.Wesnoth),
    Tile = (Cell cell, ref TileRules rules) => rules.Price = cell.Y > 20 ? 2 : 1,
};
foreach (TurnPosition tile in search.Explore(new Unit((20, 20), moveRate: 2), options))
{
    if (tile.Cell.Y < 23) continue;
    Console.WriteLine($"{tile.Cell} in turn {tile.ArrivalTurn}");
    break; // The search goes no farther.
}
// [/callbacks]

// [saves]
byte[] save = world.ToBytes();
using World loaded = World.FromBytes(save);
// [/saves]
Console.WriteLine($"{loaded.Bounds()} {loaded.Grid.Layout}");

// [errors]
try
{
    finder.Find((0, 0), (90, 4), route);
}
catch (OutOfBoundsException error)
{
    Console.WriteLine(error.Message);
}
// [/errors]

// [threads]
var lengths = new int[40];
Parallel.For(0, lengths.Length, () => new Finder(world), (row, _, own) =>
{
    using Route found = own.Find((0, 0), (79, row));
    lengths[row] = found.Cells.Count;
    return own;
}, own => own.Dispose());
// [/threads]
Console.WriteLine($"{lengths.Sum()} cells in all");

static void Draw(Cell cell) => Console.WriteLine($"the guard is at {cell}");

// A hex skirmish, for docs/guides/hex-tactics.md. It plays itself unless it is given --play.
using System;
using System.Collections.Generic;
using System.Linq;
using Gridwend;

// [map]
const int Plain = 1, Forest = 2, Lake = 3;
using var world = new World(16, 9, new WorldOptions { Grid = new Grid { Layout = Layout.HexOddR } });
world.Fill((7, 0, 2, 3), Forest);
world.Fill((5, 6, 4, 2), Lake);
world.SetTerrainOpaque(Forest, true);

TerrainRules[] onFoot = [new(Plain, 1), new(Forest, 2), new(Lake, Gw.Forbidden)];
TerrainRules[] mounted = [new(Plain, 1), new(Forest, 3), new(Lake, Gw.Forbidden)];
var pike = new Unit { MoveRate = 4, Terrain = onFoot, MinAttackRange = 1 };
var rider = pike with { MoveRate = 6, Terrain = mounted };
var archer = pike with { MinAttackRange = 2, AttackRange = 2, AttackSight = new SightOptions() };

List<Soldier> soldiers =
[
    new('a', archer with { Cell = (4, 4) }), new('p', pike with { Cell = (5, 4) }),
    new('r', rider with { Cell = (3, 2) }), new('R', rider with { Cell = (11, 4) }),
    new('P', pike with { Cell = (11, 1) }), new('A', archer with { Cell = (14, 6) }),
];
// [/map]
using var sight = new Sight(world);
using var search = new TurnSearch(world);
using var planner = new TurnSearch(world);
bool isPlayed = args.Contains("--play");

if (!isPlayed) Show(soldiers[0], Click(new Pixel(364, 168)));
// [battle]
for (int turn = 1; turn <= 30 && EnemiesOf(soldiers[0]).Any(); turn++)
{
    foreach (Soldier soldier in soldiers.ToArray())
    {
        if (soldier.Health == 0 || !EnemiesOf(soldier).Any()) continue;
        Move(soldier, isPlayed && soldier.IsBlue ? Ask(soldier) : Choose(soldier));
        Attack(soldier, turn);
    }
}
// [/battle]
Console.WriteLine($"left standing: {string.Join(' ', soldiers.Select(each => each.Glyph))}");

IEnumerable<Soldier> EnemiesOf(Soldier soldier) => soldiers.Where(each => each.IsBlue != soldier.IsBlue);

// [view]
TurnOptions ViewOf(Soldier soldier)
{
    var seen = new HashSet<Cell>();
    foreach (Soldier friend in soldiers.Except(EnemiesOf(soldier)))
    {
        sight.Compute(friend.Unit.Cell, new SightOptions { Radius = 6 });
        seen.UnionWith(sight.VisibleCells());
    }
    return new TurnOptions
    {
        Rules = Gw.TurnRulesPreset(KnownGame.Wesnoth),
        Occupants = [.. soldiers.Select(each =>
            new Occupant(each.Unit.Cell, each.IsBlue == soldier.IsBlue ? Side.Friendly : Side.Enemy))],
        IsSeen = seen.Contains,
    };
}
// [/view]

// [click]
Cell Click(Pixel pointer)
{
    var screen = new Projection(world.Grid, new TileShape { Width = 28, Height = 32 });
    return screen.CellAt(pointer);
}
// [/click]

void Show(Soldier soldier, Cell cursor)
{
    // [range]
    TurnOptions view = ViewOf(soldier);
    TurnPosition[] range = search.Range(soldier.Unit, view);
    Border[] rim = search.Outline();
    Threat[] threats = planner.Threats([.. EnemiesOf(soldier).Select(each => each.Unit)], view);
    // [/range]
    // [hover]
    TurnStep[] route = search.PathTo(cursor);
    if (route.Length == 0) route = planner.Path(soldier.Unit, cursor, view);
    // [/hover]

    ushort[,] terrain = world.ToArray();
    var marks = threats.Where(each => terrain[each.Cell.Y, each.Cell.X] == Plain).ToDictionary(each => each.Cell, _ => '!');
    foreach (TurnPosition tile in range) marks[tile.Cell] = (char)('0' + tile.MovesLeft);
    foreach (Soldier each in soldiers.Where(each => view.IsSeen!(each.Unit.Cell))) marks[each.Unit.Cell] = each.Glyph;
    for (int y = 0; y < terrain.GetLength(0); y++)
    {
        var row = Enumerable.Range(0, terrain.GetLength(1))
            .Select(x => marks.GetValueOrDefault((x, y), " .T~"[terrain[y, x]]));
        Console.WriteLine(new string(' ', y % 2) + string.Join(' ', row));
    }
    Console.WriteLine($"{range.Length} hexes in range, with {rim.Length} sides on the rim");
    if (route.Length > 1) Console.WriteLine($"{cursor} is reached in turn {route[^1].ArrivalTurn}");
}

Cell Ask(Soldier soldier)
{
    Show(soldier, soldier.Unit.Cell);
    Console.Write($"{soldier.Glyph} is on {soldier.Unit.Cell}. Type a column and a row, or nothing to stay: ");
    return Console.ReadLine()?.Split(' ') is [var column, var row]
        && int.TryParse(column, out int x) && int.TryParse(row, out int y) && world.Contains((x, y))
        ? (x, y) : soldier.Unit.Cell;
}

// [choose]
Cell[] PostsAround(Soldier target, Unit unit) => sight.VantageCells(
    target.Unit.Cell, new VantageOptions { MinRadius = unit.MinAttackRange, MaxRadius = unit.AttackRange });

Cell Choose(Soldier soldier)
{
    TurnOptions view = ViewOf(soldier);
    Soldier[] enemies = [.. EnemiesOf(soldier).OrderBy(each => each.Health)];
    foreach (Soldier enemy in enemies.Where(each => view.IsSeen!(each.Unit.Cell)))
    {
        TurnPosition[] posts = planner.AttackTiles(soldier.Unit, PostsAround(enemy, soldier.Unit), view);
        if (posts.Length > 0) return posts[0].Cell;
    }
    TurnStep[] march = planner.Path(soldier.Unit, PostsAround(enemies[0], soldier.Unit), view);
    return march.Length > 0 ? march[^1].Cell : soldier.Unit.Cell;
}
// [/choose]

// [move]
void Move(Soldier soldier, Cell goal)
{
    TurnOptions view = ViewOf(soldier);
    TurnStep[] plan = planner.Path(soldier.Unit, goal, view);
    TurnStep[] walked = planner.Walk(soldier.Unit, plan, out WalkOutcome outcome, view);
    soldier.Unit = soldier.Unit with { Cell = walked[^1].Cell };
    if (outcome.Status == TurnStatus.Obstructed) Console.WriteLine($"{soldier.Glyph} is ambushed at {outcome.Obstacle}");
}
// [/move]

void Attack(Soldier soldier, int turn)
{
    Soldier? target = EnemiesOf(soldier).OrderBy(each => each.Health)
        .FirstOrDefault(each => PostsAround(each, soldier.Unit).Contains(soldier.Unit.Cell));
    if (target is null || --target.Health > 0) return;
    soldiers.Remove(target);
    Console.WriteLine($"turn {turn}: {soldier.Glyph} defeats {target.Glyph}");
}

internal sealed class Soldier(char glyph, Unit unit)
{
    public char Glyph => glyph;
    public bool IsBlue => char.IsLower(glyph);
    public Unit Unit { get; set; } = unit;
    public int Health { get; set; } = 3;
}

namespace Gridwend.Tests;

public static class DeterminismTests
{
    public static void TheHashIsThatOfEveryOtherPlatform()
    {
        string expected = File.ReadAllText(Path.Combine(Program.Checkout, "tests/determinism/hash.out"));
        Equal(expected.Trim(), $"{new Workload().Run():x16}");
    }
}

/// <summary>The job of tests/determinism/workload.cpp, step for step.</summary>
internal sealed class Workload
{
    private const int Width = 96, Height = 64;

    private ulong _state = 2027;
    private ulong _hash = 0xCBF29CE484222325;

    internal ulong Run()
    {
        OnWorld(Layout.Square, 1);
        OnWorld(Layout.HexOddR, 9);
        AmongPoints();
        return _hash;
    }

    private int Below(int bound)
    {
        _state = (_state * 6364136223846793005) + 1442695040888963407;
        return (int)((_state >> 33) % (ulong)bound);
    }

    private void Mix(long value) => _hash = (_hash ^ (ulong)value) * 0x100000001B3;

    private void Mix(params IEnumerable<Cell> cells)
    {
        foreach (Cell cell in cells) Mix(cell.X + (1000 * cell.Y) + (1000000 * cell.Floor));
    }

    private Cell OpenCell() => (Below(Width), 2 * Below(Height / 2));

    private void OnWorld(Layout layout, int dearest)
    {
        ushort[] terrain = [.. Enumerable.Range(0, Width * Height).Select(_ => (ushort)(1 + Below(dearest)))];
        using var world = new World(Width, Height, terrain, new WorldOptions { Grid = new Grid { Layout = layout } });
        for (int wall = 0; wall < 30; wall++)
        {
            (int x, int y) = OpenCell();
            world.Fill((x * 3 / 4, y + 1, 20, 1), 0);
        }
        Fields(world);
        Routes(world);
        SightAndTurns(world);
        Crowd(world);
        Chase(world);
    }

    private void Fields(World world)
    {
        using Field hunt = new(world), flee = new(world);
        hunt.Compute(OpenCell());
        world.Fill((10, 31, 70, 1), 0);
        hunt.Update();
        flee.FleeFrom(hunt);
        for (int i = 0; i < 20; i++)
        {
            Cell from = OpenCell();
            Mix(flee.Cost(from) ?? Gw.NoWay);
            Mix(hunt.Route(from));
        }
    }

    private void Routes(World world)
    {
        using var finder = new Finder(world);
        using var landmarks = new Landmarks(world);
        landmarks.Update();
        for (int i = 0; i < 40; i++)
        {
            using Route route = finder.Find(OpenCell(), OpenCell(), new PathOptions { Landmarks = i % 2 == 0 ? null : landmarks });
            Mix(route.Cost);
            Mix(route.Cells);
        }
    }

    private void SightAndTurns(World world)
    {
        Cell eye = OpenCell();
        Mix(new Geometry(world.Grid).Line(eye, OpenCell()));
        using var sight = new Sight(world);
        sight.Compute(eye, new SightOptions { Radius = 20 });
        Mix(sight.VisibleCells());
        using var search = new TurnSearch(world);
        foreach (TurnPosition tile in search.Range(new Unit(eye, 12)))
        {
            Mix(tile.Cell);
            Mix(tile.MovesLeft);
        }
    }

    private void Crowd(World world)
    {
        using var agents = new Crowd(world);
        for (int x = 0; x < 40; x++) agents.GoTo(agents.Add((x, 0)), OpenCell());
        for (int step = 0; step < 30; step++)
        {
            foreach (AgentMove move in agents.Step()) Mix(move.To);
        }
    }

    private void Chase(World world)
    {
        world.AddFloor((0, 0, 8, 8));
        world.AddWay(new Way((4, 0), (4, 4, 1), WayKind.Lift));
        MoverId orc = world.AddMover(new Mover { Body = new Body() });
        using var pursuit = new Pursuit(world);
        pursuit.MoveParty((1, 1, 1));
        for (int x = 0; x < 4; x++) pursuit.Add(new Hunter((x, 0), orc));
        for (int step = 0; step < 60; step++)
        {
            pursuit.Step(700);
            foreach (HunterOrder order in pursuit.Orders())
            {
                Mix(order.Cell);
                Mix(order.Height);
            }
        }
    }

    private void AmongPoints()
    {
        Point[] points = [.. Enumerable.Range(0, 3000).Select(_ => new Point(Below(100000) / 1024f, Below(100000) / 1024f))];
        using KdTree tree = KdTree.Build(points);
        foreach (Point point in points.Take(20))
        {
            foreach (ObjectId id in tree.Within(point, 6)) Mix(id.Index);
            foreach (Hit hit in tree.Nearest(point, 5)) Mix((long)(hit.Distance * (1L << 50)) + hit.Id.Index);
        }
    }
}

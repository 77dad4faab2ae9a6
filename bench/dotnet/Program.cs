using System.Runtime.CompilerServices;

namespace Gridwend.Bench;

/// <summary>bench [--json]: the installed package beside C++, and beside a bucket queue in C#.</summary>
internal static class Program
{
    private const double WithinATenth = 1 / 1.1;

    private static int Main(string[] arguments)
    {
        if (arguments is not ([] or ["--json"]))
        {
            Console.Error.WriteLine("usage: scripts/bench dotnet [--json]");
            return 2;
        }
        // The JIT compiler optimises a method only once it has run for a while, as in a game.
        for (int round = 0; round < 8; round++) OnMap(0, hasCosts: false);
        var rows = new List<Row>();
        foreach (bool hasCosts in new[] { false, true })
        {
            for (nuint index = 0; OnMap(index, hasCosts) is { } found; index++) rows.AddRange(found);
        }
        Harness.Print(Harness.Means(rows), asJson: arguments.Length > 0);
        return 0;
    }

    private static Row[]? OnMap(nuint index, bool hasCosts)
    {
        nint twin = Twin.Create(index, hasCosts ? 1 : 0);
        if (twin == 0) return null;
        byte[,] costs = CostsOf(twin);
        using World world = World.FromArray(costs);
        using var field = new Field(world);
        using var finder = new Finder(world);
        using var route = new Route();
        using var queue = new BucketQueue(costs);
        Cell probe = Spread(1)[0];

        double[] fields = Harness.Race(Spread, 3,
            goals => goals.Sum(OwnField),
            goals => Twin.Fields(twin, goals, goals.Length, probe),
            goals => goals.Sum(QueueField<BucketQueue.Branching>),
            goals => goals.Sum(QueueField<BucketQueue.Branchless>));
        double[] routes = Harness.Race(Spread, 60,
            ends => Routes(finder, route, ends), ends => Twin.Routes(twin, ends, ends.Length));
        double[] steps = Harness.Race(Spread, 3_000,
            cells => Steps(field, cells), cells => Twin.Steps(twin, cells, cells.Length));
        Twin.Free(twin);

        string ground = hasCosts ? "costs 1-9" : "plain";
        return
        [
            new($"dotnet: field, {ground}, beside C++", fields[1] / 1e3, fields[0] / 1e3, "us", WithinATenth),
            new($"dotnet: field, {ground}, beside a C# bucket queue", fields[2..].Min() / 1e3, fields[0] / 1e3, "us", 3),
            new($"dotnet: route, {ground}, beside C++", routes[1] / 500, routes[0] / 500, "us", WithinATenth),
            new("dotnet: Next, beside C++ and 10 ns", steps[1] + 10, steps[0], "ns", 1),
        ];

        Cell[] Spread(int count)
        {
            var cells = new Cell[count];
            Twin.SpreadCells(twin, cells, count);
            return cells;
        }

        long OwnField(Cell goal)
        {
            field.Compute(goal);
            return field.Cost(probe) ?? 0;
        }

        long QueueField<TStyle>(Cell goal) where TStyle : struct, BucketQueue.IStyle
        {
            queue.Compute<TStyle>(goal);
            return queue.Cost(probe);
        }
    }

    private static unsafe byte[,] CostsOf(nint twin)
    {
        byte* source = Twin.Costs(twin, out int width, out int height);
        var costs = new byte[height, width];
        fixed (byte* copy = costs) Buffer.MemoryCopy(source, copy, costs.Length, costs.Length);
        return costs;
    }

    /// <summary>A route takes two cells, and every cell of it is read.</summary>
    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    private static long Routes(Finder finder, Route route, Cell[] ends)
    {
        long sum = 0;
        for (int i = 0; i + 1 < ends.Length; i += 2)
        {
            finder.Find(ends[i], ends[i + 1], route);
            sum += route.Cost;
            foreach (Cell cell in route) sum += cell.X;
        }
        return sum;
    }

    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    private static long Steps(Field field, Cell[] cells)
    {
        long sum = 0;
        foreach (Cell cell in cells) sum += (field.Next(cell) ?? cell).X;
        return sum;
    }
}

using System.Text;

namespace Gridwend.Tests;

public static class CallbackTests
{
    private const string Tiled = """
        <map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
          <tileset firstgid="1" source="tiles.tsx"/>
          <layer name="Walls" width="2" height="1"><data encoding="csv">0,1</data></layer>
        </map>
        """;

    private const string Tiles = """<tileset name="t" tilewidth="8" tileheight="8" tilecount="1"/>""";

    public static void EveryKindIsCalled()
    {
        using World world = Drawn("......");
        using var search = new TurnSearch(world);
        var unit = new Unit((0, 0), moveRate: 9);
        var options = new TurnOptions
        {
            Tile = (cell, ref rules) => rules.Price = cell.X,
            Step = (from, to, price) => price + 1,
            IsKnown = cell => true,
        };
        Equal(5L, search.PathWhere(unit, cell => cell.X == 2, options)[^1].MoveCost);
        Equal(1, search.Threats([unit], default, (from, target) => target.X == 4).Length);

        using KdTree tree = KdTree.Build([(0, 0), (3, 0), (5, 0)]);
        double sum = 0;
        tree.NearestFirst((0, 0), (id, distance) => (sum += distance) < 1, new Filter { Accept = id => id.Index != 1 });
        Equal(5, sum);
        using var scout = new Scout(world);
        Equal(3, scout.NearestObjects((0, 0), [tree], (_, id) => id.Index == 1 ? new Cell(3, 0) : null, 1)[0].Cost);

        var files = new MapOptions { Reader = path => path == "tiles.tsx" ? Encoding.UTF8.GetBytes(Tiles) : null };
        using MapFile map = Gw.ParseMap(Tiled, files, "level.tmx");
        Equal("Walls", map.Layers()[0].Name);
        Throws<FileErrorException>(() => Gw.ParseMap(Tiled, new MapOptions { Reader = _ => null }, "level.tmx"));
    }

    public static void AnExceptionReachesTheCallerAndEndsTheCallbacks()
    {
        using var world = new World(9, 9);
        using var scout = new Scout(world);
        var thrown = new TimeoutException();
        int calls = 0;
        bool Fail(Cell cell) => ++calls > 0 ? throw thrown : false;
        That(thrown == Throws<TimeoutException>(() => scout.NearestCells((0, 0), Fail, 1)));
        Equal(1, calls);
        Equal(1, scout.NearestCells((0, 0), cell => true, 1).Length);
        Throws<TimeoutException>(() => Gw.ParseMap(Tiled, new MapOptions { Reader = _ => throw thrown }, "level.tmx"));
    }

    public static void AQueryWhoseCallbackThrewLeavesNoAnswers()
    {
        using var world = new World(9, 9);
        using var search = new TurnSearch(world);
        var unit = new Unit((0, 0), moveRate: 5);
        var failing = new TurnOptions { Step = (_, to, price) => to.X < 2 ? price : throw new TimeoutException() };
        Throws<TimeoutException>(() => search.Range(unit, failing));
        Throws<InvalidArgumentException>(() => search.PathTo((1, 0)));
        search.Range(unit);
        Equal(2, search.PathTo((1, 0)).Length);
    }

    public static void ASearchKeepsItsCallbacksAndLayers()
    {
        using var world = new World(200, 1);
        using var search = new TurnSearch(world);
        TurnTiles tiles = Start(world, search, price: 2);
        GC.Collect();
        GC.WaitForPendingFinalizers();
        long cost = 0;
        var elsewhere = new Thread(() =>
        {
            foreach (TurnPosition tile in tiles) cost = tile.MoveCost;
        });
        elsewhere.Start();
        elsewhere.Join();
        Equal((199 * 2) + 4, cost);

        static TurnTiles Start(World world, TurnSearch search, int price)
        {
            using var layers = new TurnLayers(world);
            layers.Set(TurnLayer.Price, (150, 0), 3);
            var options = new TurnOptions { Layers = layers, Step = (_, _, usual) => usual * price };
            return search.Explore(new Unit((0, 0), moveRate: 1_000), options);
        }
    }

    public static void ACallbackMayReadButNotChangeWhatItsCallerUses()
    {
        using World world = Drawn("..5..");
        using var scout = new Scout(world);
        using var inner = new Scout(world);
        bool IsNextToMud(Cell from) =>
            inner.NearestCells(from, cell => world.CellInfo(cell).Terrain == 5, 1)[0].Cost == 5;
        Equal(1, scout.NearestCells((0, 0), IsNextToMud, 1)[0].Cost);

        Throws<BusyException>(() => scout.NearestCells((0, 0), cell => world.WouldCutOff(cell), 1));
        Throws<BusyException>(() => scout.NearestCells((0, 0), cell => scout.NearestCells(cell, _ => true, 1).Length > 0, 1));
    }

    public static void ACallbackMayDisposeOfItsCaller()
    {
        using var world = new World(9, 9);
        using var scout = new Scout(world);
        Reached[] found = scout.NearestCells((0, 0), cell =>
        {
            scout.Dispose();
            world.Dispose();
            return cell.X == 8;
        }, 9);
        Equal(9, found.Length);
        Throws<ObjectDisposedException>(() => scout.NearestCells((0, 0), _ => true, 1));
    }
}

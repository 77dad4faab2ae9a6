namespace Gridwend.Tests;

public static class ValueTests
{
    public static void TheDefaultOfAStructIsTheLibrarysDefault()
    {
        using var world = new World(4, 4);
        using var crowd = new Crowd(world);
        Equal(default, crowd.Options);
        Equal(700, default(Body).Width);
        Equal(Neighbourhood.Eight, new Grid().Neighbourhood);
        Equal(new StepLengths(70, 99), (new Grid[1])[0].Lengths);
        Items([new Offset(0, 0)], default(Mover).Footprint);
        Equal("", default(Glyph).Text);
        Equal(0, default(Overlay).Blocked.Count);
        Equal(default, world.Grid);
    }

    public static void ZeroCanBeSetWhereTheDefaultIsNotZero()
    {
        using var world = new World(4, 4);
        using var crowd = new Crowd(world);
        var options = new CrowdOptions { Crowding = 0, Budget = 5_000_000_000 };
        crowd.SetOptions(options);
        Equal(0, crowd.Options.Crowding);
        Equal(options, crowd.Options);
        That(options != default);
    }

    public static void CellsAreValues()
    {
        (int x, int y, int floor) = new Cell(3, 4, 1);
        Equal((3, 4, 1), (x, y, floor));
        Equal<Cell>((3, 4), new Cell(3, 4, 0));
        That(new Cell(3, 4) != (3, 4, 1));
        Equal("(3, 4) (3, 4, 1)", $"{new Cell(3, 4)} {new Cell(3, 4, 1)}");
        Equal(2, new HashSet<Cell> { (1, 2), (1, 2), (2, 1) }.Count);
    }

    public static void ListsInStructsAreComparedByTheirItems()
    {
        Equal(new Lift([(1, 1)]), new Lift(new List<Cell> { (1, 1) }));
        That(new Lift([(1, 1)]) != new Lift([(1, 2)]));
    }

    public static void EachRefusalHasItsOwnException()
    {
        using var world = new World(4, 4);
        GridwendException outside = Throws<OutOfBoundsException>(() => world.SetTerrain((9, 1), 0));
        Equal(ErrorCode.OutOfBounds, outside.Code);
        That(outside.Message.Contains("(9,1)") && !outside.Message.Contains("gw_"));
        Throws<StaleIdException>(() => world.RemoveWay(new WayId(77)));
        Throws<TooLargeException>(() => new World(1 << 20, 1).Dispose());
        Throws<InvalidArgumentException>(() => world.SetEdge((0, 0), (1, 0), (Edge)9));
        Throws<BadFormatException>(() => Gw.ParseMap("<map", name: "cut.tmx"));
        Throws<FileErrorException>(() => Gw.LoadMap(Path.Combine(Program.Checkout, "none.txt")));
        using var marsh = new World(600, 1);
        marsh.Fill(marsh.Bounds(), 65_535);
        using var field = new Field(marsh);
        Throws<CostOverflowException>(() => field.Compute((0, 0)));
    }

    public static void ArraysOfTheWrongSizeNeverReachC()
    {
        Throws<ArgumentException>(() => new World(4, 4, new ushort[15]).Dispose());
        Throws<ArgumentException>(() => new World(4, 4, Array.Empty<ushort>()).Dispose());
        using var world = new World(4, 2);
        using var field = new Field(world);
        using var finder = new Finder(world);
        using var tree = new Quadtree();
        That(Throws<ArgumentException>(() => field.CopyCosts(new int[4, 2])).Message.Contains("[y, x]"));
        Throws<InvalidArgumentException>(() => field.CopyCosts(new int[7]));
        Throws<ArgumentException>(() => world.CopyTerrain((0, 0, 4, 2), new ushort[7]));
        Throws<ArgumentException>(() => world.Paste((0, 0, 2, 2), new ushort[1, 4]));
        Throws<ArgumentException>(() => field.NextEach([(0, 0), (1, 0)], new Cell?[1]));
        Throws<ArgumentException>(() => finder.FindEach(new PathQuery[2], [new Route()]));
        Throws<ArgumentException>(() => tree.MoveEach(new ObjectId[1], new Point[2]));
        Throws<ArgumentException>(() => tree.WithinEach(new Point[2], 1, new int[1]));
        Throws<ArgumentException>(() => KdTree.Build(new Point[2], new uint[1]));
        Throws<ArgumentOutOfRangeException>(() => tree.Nearest((0, 0), -1));
        Throws<InvalidArgumentException>(() => World.FromArray(new[,] { { 1, 65_536 } }));
        Throws<ArgumentException>(() => Gw.LoadMap("keep.txt\0.tmx"));
    }

    public static void NullIsRefusedByName()
    {
        using var world = new World(4, 2);
        using var field = new Field(world);
        Equal("world", Throws<ArgumentNullException>(() => new Field(null!).Dispose()).ParamName);
        Equal("isFree", Throws<ArgumentNullException>(() => field.NextFree((0, 0), null!)).ParamName);
        Equal("results", Throws<ArgumentNullException>(() => field.Route((0, 0), null!)).ParamName);
        Equal("path", Throws<ArgumentNullException>(() => Gw.LoadMap(null!)).ParamName);
        Throws<ArgumentNullException>(() => field.CopyCosts((int[,])null!));
        Throws<ArgumentNullException>(() => field.Blend([default]));
    }

    public static void ListsLargerThanTheFirstBlockArriveWhole()
    {
        var fresh = new Thread(() =>
        {
            using var world = new World(300, 300);
            using var field = new Field(world);
            Cell[] blocked = [.. Enumerable.Range(0, 9_000).Select(i => new Cell(i % 300, 270 + (i / 300)))];
            field.Compute((0, 0), new FieldOptions { Overlay = new Overlay { Blocked = blocked } });
            Equal(81_000, field.CellsBetween(0).Distinct().Count());
        });
        fresh.Start();
        fresh.Join();
    }
}

namespace Gridwend.Tests;

/// <summary>Each class, on a map small enough to work out the answers by hand.</summary>
public static class ClassTests
{
    public static void Worlds()
    {
        using World world = World.FromArray(new[,] { { true, false, true }, { true, true, true } });
        Equal<Rect>((0, 0, 3, 2), world.Bounds());
        world.Paste((1, 1, 2, 1), new ushort[,] { { 0, 7 } });
        world.SetTerrainEach([new TerrainEdit((0, 0), 2)]);
        Items<ushort>([2, 0, 1, 1, 0, 7], world.ToArray().Cast<ushort>());
        Equal(7, world.CellInfo((2, 1)).EntryCost);
        Equal(null, world.MoveCost((0, 0), (1, 0)));
        Equal(2, world.RegionCount());

        Equal(1, world.AddFloor((0, 0, 2, 1), new ushort[] { 1, 1 }));
        WayId[] ways = world.AddWays([new Way((0, 0), (0, 0, 1)), new Way((1, 0, 1), (2, 0), WayKind.Ladder)]);
        Items(ways, world.Ways());
        Equal(new Way((1, 0, 1), (2, 0), WayKind.Ladder).Kind, world.Way(ways[1]).Kind);
        Equal(null, world.Way(ways[0]).Lift);
        MoverId dog = world.AddMover(new Mover { Shuns = WayKindSet.Ladder | WayKindSet.Pit });
        That(world.IsReachable((0, 0), (2, 0)) && !world.IsReachable((0, 0), (2, 0), dog));
        LiftId lift = world.AddLift(new Lift([(0, 1), (0, 0, 1)]));
        Items<Cell>([(0, 1), (0, 0, 1)], world.Lift(lift).Stops);

        using World copy = world.Clone();
        world.RemoveFloor(1);
        Items([0, 1], copy.Floors());
        That(copy.HasWay(ways[0]) && !world.HasWay(ways[0]));
    }

    public static void Shapes()
    {
        var hexes = new Geometry(new Grid { Layout = Layout.HexAxial });
        Equal(12, hexes.Ring((0, 0), 2).Length);
        Equal(19, hexes.Spiral((0, 0), 2).Length);
        Equal(3, hexes.Distance((0, 0), (3, -3)));
        var ring = new Geometry(new Grid { Wrap = Wrap.X }, (0, 0, 10, 10));
        Equal(1, ring.Distance((0, 0), (9, 0)));
        Items<Cell>([(0, 0), (1, 1), (2, 2)], default(Geometry).Line((0, 0), (2, 2)));

        var screen = new Projection(default, new TileShape { Width = 32, Height = 16 });
        Equal<Pixel>((64, 48), screen.Centre((2, 3)));
        Equal<Cell>((2, 3), screen.CellAt((70, 50)));
        Items<Pixel>([(16, -8), (16, 8)], screen.Side((0, 0), (1, 0)));
    }

    public static void Fields()
    {
        using World world = Drawn("..#..", "..#..", ".....");
        using var field = new Field(world);
        field.Compute((0, 0));
        Items([0, 1, Gw.NoWay, 7, 8, 1, 2, Gw.NoWay, 6, 7, 2, 3, 4, 5, 6], field.ToArray().Cast<int>());
        Items([8, null], field.CostEach([(4, 0), (2, 0)]));
        Items<Cell?>([(2, 2), null], field.NextEach([(3, 2), (0, 0)]));
        Items<Cell>([(2, 2), (0, 0)], field.AdvanceEach([(3, 2), (0, 0)]));
        Equal(9, field.Route((4, 0)).Length);
        Equal((4, 0), field.Farthest());
        Equal((0, 1), field.NextFree((1, 1), cell => cell != (1, 0)));
        That(field.ToText().Contains('#'));
        var arrows = new Arrow[3, 5];
        field.CopyArrows(arrows);
        Equal(new Arrow(-1, 0), arrows[2, 3]);

        world.SetTerrain((2, 0), 1);
        That(!field.IsCurrent);
        field.Update();
        Equal(4, field.Cost((4, 0)));
        using var flee = new Field(world);
        flee.FleeFrom(field);
        That(field.Cost(flee.Next((1, 0))!.Value) > 1);
        Equal((0, 0), Gw.MostDesiredStep([new Desire(field, 2)], (1, 0)));
        field.Compute([new Goal((0, 0), 9), new Goal((4, 0))]);
        Equal(3, field.Cost((1, 0)));
        field.Compute(new Cell[] { (0, 0), (4, 0) });
        Equal(1, field.Cost((1, 0)));
    }

    public static void HuntsAndScouts()
    {
        using World world = Drawn(".....");
        using var hunts = new Hunts(world);
        CreatureId cat = hunts.Add((0, 0)), mouse = hunts.Add((4, 0));
        hunts.Hunt(cat, mouse);
        hunts.Update();
        Items<Cell?>([(1, 0), null], hunts.NextEach([cat, mouse]));
        Equal(4, hunts.Cost(cat));
        Equal(1, hunts.Counters.Maps);

        using var scout = new Scout(world);
        Items([1, 3], scout.NearestCells((0, 0), cell => cell.X % 2 == 1, int.MaxValue).Select(each => each.Cost));
        Span<Reached> nearest = stackalloc Reached[1];
        Equal(1, scout.NearestCells((4, 0), cell => cell.X < 3, nearest));
        Equal((2, 0), nearest[0].Cell);
        Cell[] chests = [(1, 0), (3, 0)];
        using KdTree tree = KdTree.Build([(1, 0), (3, 0)]);
        Reached[] found = scout.NearestObjects((0, 0), [tree], (_, id) => id.Index == 0 ? null : chests[id.Index], 2);
        Items([new Reached(new ObjectId(1), (3, 0), 3)], found);
    }

    public static void Routes()
    {
        using World world = Drawn("...", "##.", "...");
        using var finder = new Finder(world);
        using var landmarks = new Landmarks(world);
        landmarks.Update();
        That(landmarks.IsCurrent);
        using var hierarchy = new Hierarchy(world);
        hierarchy.Update();
        That(hierarchy.IsCurrent);
        using Route route = finder.Find((0, 0), (0, 2), new PathOptions { Landmarks = landmarks, Waypoints = Waypoints.Bends });
        Equal((PathStatus.Found, 6, 7), (route.Status, route.Cost, route.Cells.Count));
        Items<Cell>([(0, 0), (2, 0), (2, 2), (0, 2)], route.Waypoints);
        Equal(null, finder.FirstBrokenStep(route));
        world.SetTerrain((2, 1), 0);
        Equal(3, finder.FirstBrokenStep(route));

        finder.Find((0, 0), (0, 2), route);
        Equal((PathReason.NoRoute, 0), (route.Reason, route.Cells.Count));
        using var other = new Route();
        finder.FindEach([new((0, 0), Destination.AnyOf([(0, 2), (2, 0)])), new((0, 0), Destination.Within((0, 2), 3))], [route, other]);
        var cells = new List<Cell>();
        foreach (Cell cell in route) cells.Add(cell);
        Items<Cell>([(0, 0), (1, 0), (2, 0)], cells);
        Equal(1, other.Cells.Count);
    }

    public static void ASearchGoesOnAfterItsBudget()
    {
        using var world = new World(200, 200);
        world.Fill((100, 0, 1, 199), 0);
        world.Fill((0, 50, 90, 3), 5);
        using var finder = new Finder(world);
        using Route whole = finder.Find((0, 0), (199, 0));
        using Route route = finder.Find((0, 0), (199, 0), new PathOptions { Budget = 10 });
        Equal(PathStatus.BudgetSpent, route.Status);
        while (route.Status == PathStatus.BudgetSpent) finder.Resume(route, 1_000);
        Equal(whole.Cost, route.Cost);
    }

    public static void LayersHeightsRoomsAndGoals()
    {
        using World world = Drawn(".....");
        using var fire = new CostLayer(world);
        fire.Assign(new[,] { { 0, 3, 0, 0, 0 } });
        using var food = new GoalSet(world);
        food.AddEach([(0, 0), (4, 0)]);
        using var finder = new Finder(world);
        using var route = new Route();
        var wary = new PathOptions { Overlay = new Overlay { Layers = [new LayerWeight(fire.Id, 2)] } };
        finder.FindNearest((2, 0), food, route, wary);
        Equal(((4, 0), 2), (route.Goal, route.Cost));
        fire.Set((3, 0), Gw.Forbidden);
        finder.FindNearest((2, 0), food, route, wary);
        Equal(((0, 0), 8), (route.Goal, route.Cost));
        using var detour = finder.FindNearest((2, 0), food, wary);
        Equal(((0, 0), 8), (detour.Goal, detour.Cost));

        using var rooms = new RegionMap(world, world.AddMover(new Mover { Climbing = new Climbing { MaxUp = 1 } }));
        world.SetHeight((4, 0), 2);
        Equal(2, rooms.Names().Length);
        Equal<Rect>((0, 0, 4, 1), rooms.Region(rooms.NameAt((1, 0))!.Value).Bounds);
    }

    public static void Sights()
    {
        using World world = Drawn("..#..");
        using var sight = new Sight(world);
        sight.Compute((0, 0), new SightOptions { Radius = 1 });
        Items<Cell>([(0, 0), (1, 0)], sight.VisibleCells().OrderBy(cell => cell.X));
        var mask = new byte[5];
        sight.CopyMask(mask);
        Items<byte>([1, 1, 0, 0, 0], mask);
        That(sight.Sees((3, 0), (4, 0)) && !sight.Sees((0, 0), (4, 0)));
    }

    public static void Trees()
    {
        using KdTree still = KdTree.Build([(0, 0), (3, 4), (9, 9)], [1, 2, 2]);
        Equal(3, still.Size);
        Items([new Hit(new ObjectId(1), 5)], still.Nearest((0, 0), 1, new Filter { Teams = 2 }));
        var starts = new int[2];
        Equal(3, still.WithinEach([(0, 0), (9, 9)], 5, starts).Length);
        Items([0, 2], starts);

        using var moving = new Quadtree(new Space { Metric = Metric.Manhattan });
        ObjectId[] ids = moving.AddEach([new SpatialObject((0, 0)), new SpatialObject((9, 9), radius: 1)]);
        moving.Move(ids[1], (2, 1));
        Equal(new SpatialObject((2, 1), 1), moving.Get(ids[1]));
        Equal(1, moving.ClosePairs(2).Length);
        Items([ids[1]], moving.InBox((-5, -5), (5, 5), new Filter { Accept = id => id != ids[0] }));
        moving.Remove(ids[0]);
        That(!moving.Contains(ids[0]));
    }

    public static void Turns()
    {
        using World world = Drawn("......");
        using var layers = new TurnLayers(world);
        layers.Assign(TurnLayer.Price, new[,] { { 1, 1, 1, 2, 1, 1 } });
        Equal(2, layers.Get(TurnLayer.Price, (3, 0)));
        Equal(null, layers.Get(TurnLayer.Zone, (3, 0)));
        using var search = new TurnSearch(world);
        var unit = new Unit((0, 0), moveRate: 2);
        var options = new TurnOptions { Layers = layers };
        Equal(3, search.Range(unit, options).Length);
        TurnStep[] plan = search.Path(unit, (5, 0), options);
        Items([1, 1, 1, 2, 3, 3], plan.Select(step => step.ArrivalTurn));
        Equal((2, 0), search.Walk(unit, plan, out WalkOutcome outcome, options)[^1].Cell);
        Equal(new WalkOutcome(TurnStatus.OutOfMoves, null), outcome);
        world.SetTerrain((4, 0), 0);
        Items([2, null], search.Arrivals([unit, new Unit((5, 0))], (3, 0)).Select(each => each?.ArrivalTurn));

        TurnTiles tiles = search.Explore(unit);
        Items([0, 1], tiles.Take(2).Select(tile => tile.Cell.X));
        Items([2, 3], tiles.Select(tile => tile.Cell.X));
        search.Explore(unit);
        Throws<InvalidArgumentException>(() => tiles.MoveNext());
    }

    public static void Crowds()
    {
        using World world = Drawn("....");
        using var crowd = new Crowd(world);
        AgentId id = crowd.Add((0, 0), new Agent { Team = 3 });
        crowd.GoToDestination(id, Destination.NextTo((3, 0)));
        AgentMove move = crowd.Step().Single();
        Equal((id, AgentStatus.Moved, null), (move.Agent, move.Status, move.Blocker));
        Equal((1, 0), crowd.Agent(id, out Agent agent));
        Equal(new Agent { Team = 3 }, agent);
        Equal(id, crowd.AgentAt((1, 0)));
        Equal(null, crowd.AgentAt((0, 0)));
        Equal(1, crowd.Size);
        AgentId hunter = crowd.Add((3, 0));
        crowd.Hunt(hunter, id);
        Equal(new AgentOrder { Kind = OrderKind.Hunt, Target = id }, crowd.Order(hunter));
        crowd.SendGroup([id], (0, 0));
        crowd.Step();
        Equal((0, 0), crowd.Cell(id));
        crowd.Withdraw(id);
        Equal(null, crowd.Cell(id));
    }

    public static void Chases()
    {
        using var world = new World(8, 1);
        MoverId orc = world.AddMover(new Mover { Body = new Body() });
        using var chase = new Pursuit(world);
        Equal(null, chase.Party);
        chase.MoveParty((7, 0));
        HunterId hunter = chase.Add(new Hunter((0, 0), orc, tag: ulong.MaxValue));
        using Pursuit before = chase.Clone();
        chase.Step(2_100);
        Equal(((3, 0), ulong.MaxValue), (chase.Order(hunter).Cell, chase.Order(hunter).Tag));
        using Pursuit loaded = Pursuit.FromSave(world, chase.Save());
        Equal(2_100, loaded.Time);
        chase.Assign(before);
        Equal((0, 0), chase.Orders().Single().Cell);
    }

    public static void TablesAndScenes()
    {
        PointsFile table = Gw.ParsePoints("name;x;y\r\nbéa;1,5;2\r\n");
        Equal(((1.5f, 2), "béa"), (table.Points.Single(), table.Names.Single()));
        Scenario scenario = Gw.ParseScenario("version 1\n0\ta.map\t4\t2\t0\t0\t3\t0\t3\n", "a.scen");
        Equal(new ScenarioQuery((0, 0), (3, 0), 3, (0, 0, 4, 2), 2), scenario.Queries.Single());
        using World fitting = new(4, 2), small = new(2, 2);
        Gw.CheckScenario(scenario, fitting);
        Throws<OutOfBoundsException>(() => Gw.CheckScenario(scenario, small));

        using ChaseScene scene = Gw.ReadChaseScene(Path.Combine(Program.Checkout, "examples/scenes/lift.json"));
        var kinds = new List<ChaseEventKind>();
        while (!scene.IsOver)
        {
            scene.Advance();
            kinds.AddRange(scene.Events().Select(each => each.Kind));
        }
        That(kinds.Contains(ChaseEventKind.Departed));
        using World world = scene.CopyWorld();
        using Pursuit chase = Pursuit.FromSave(world, scene.Save());
        Equal(scene.HunterNames().Length, chase.Orders().Length);
    }

    public static void MapFiles()
    {
        using World keep = Gw.LoadMap(Path.Combine(Program.Checkout, "examples/maps/keep.txt"));
        Equal(38, keep.Bounds().Width);
        using MapFile map = Gw.ParseMap(".#é", new MapOptions { Legend = [new Glyph("é", 1, "clé")] });
        Equal("text", map.Format);
        Items<Cell>([(2, 0)], map.Find("clé"));
        Equal("clé", map.Places().Single().Name);
        Finding lost = Gw.CheckLevel(map, (0, 0)).First(each => each.Kind == FindingKind.UnreachablePlace);
        Equal(new Finding(FindingKind.UnreachablePlace, [(2, 0)], "clé"), lost);
        // No bytes are an empty map, and not a reason to read the disk.
        Throws<BadFormatException>(() => Gw.ReadMap(Path.Combine(Program.Checkout, "examples/maps/keep.txt"), []));
    }
}

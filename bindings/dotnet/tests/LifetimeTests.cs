using System.Reflection;

namespace Gridwend.Tests;

public static class LifetimeTests
{
    public static void ObjectsOutliveWhatTheyWereMadeFrom()
    {
        World world = Drawn("....");
        using var field = new Field(world);
        using var crowd = new Crowd(world);
        world.Dispose();
        world.Dispose();
        field.Compute((3, 0));
        Items([3, 2, 1, 0], field.ToArray().Cast<int>());
        crowd.Follow(crowd.Add((0, 0)), field);
        field.Dispose();
        Equal((1, 0), crowd.Step()[0].To);
    }

    public static void EveryMemberOfADisposedObjectThrows()
    {
        using var world = new World(4, 4);
        using var finder = new Finder(world);
        NativeObject[] objects =
        [
            world.Clone(), new Field(world), new Hunts(world), new Scout(world), new Finder(world),
            finder.Find((0, 0), (1, 1)), new Landmarks(world), new Sight(world), new TurnLayers(world),
            new TurnSearch(world), new Crowd(world), new Pursuit(world), new Quadtree(), KdTree.Build([]),
            Gw.ParseMap("."),
        ];
        foreach (NativeObject disposed in objects)
        {
            disposed.Dispose();
            MethodInfo[] members = [.. disposed.GetType().GetMethods().Where(IsCallable)];
            That(members.Length > 0);
            foreach (MethodInfo member in members)
            {
                object?[] arguments = [.. member.GetParameters().Select(each => each.Name == "count" ? 1 : (object?)null)];
                Exception error = Throws<TargetInvocationException>(() => member.Invoke(disposed, arguments));
                Equal((member.Name, typeof(ObjectDisposedException)), (member.Name, error.InnerException!.GetType()));
            }
        }
        Throws<ObjectDisposedException>(() => new Field((World)objects[0]).Dispose());

        // Reflection cannot pass or return a span.
        static bool IsCallable(MethodInfo member) =>
            member.DeclaringType!.IsSubclassOf(typeof(NativeObject)) && !member.IsStatic
            && !member.ToString()!.Contains("Span");
    }

    public static void DisposalAndTheCollectorBothFreeNativeMemory()
    {
        Collect();
        long before = Gw.AllocatedBytes;
        Make(dispose: true);
        That(Gw.AllocatedBytes < before + 100_000);
        Make(dispose: false);
        Collect();
        That(Gw.AllocatedBytes < before + 100_000);

        // It runs on a thread of its own, since Mono takes a stale word of a stack for a reference.
        void Make(bool dispose)
        {
            var maker = new Thread(() =>
            {
                var world = new World(512, 512);
                var field = new Field(world);
                field.Compute((0, 0));
                That(Gw.AllocatedBytes > before + 1_000_000);
                if (dispose) world.Dispose();
                if (dispose) field.Dispose();
                GC.KeepAlive(field);
            });
            maker.Start();
            maker.Join();
        }
    }

    public static void AWarmFrameMakesNoGarbage()
    {
        using var world = new World(64, 64);
        MoverId orc = world.AddMover(new Mover { Body = new Body() });
        using Field field = new(world), flee = new(world);
        using var finder = new Finder(world);
        using var route = new Route();
        using var landmarks = new Landmarks(world);
        using var sight = new Sight(world);
        using var scout = new Scout(world);
        using var hunts = new Hunts(world);
        using var crowd = new Crowd(world);
        using var layers = new TurnLayers(world);
        using var search = new TurnSearch(world);
        using var chase = new Pursuit(world);
        using var tree = new Quadtree();
        AgentId agent = crowd.Add((9, 9));
        CreatureId cat = hunts.Add((0, 0)), mouse = hunts.Add((9, 9));
        hunts.Hunt(cat, mouse);
        chase.Add(new Hunter((60, 60), orc));
        ObjectId thing = tree.Add(new SpatialObject((0, 0)));
        List<Cell> blocked = [(5, 5)], cells = new(5_000);
        List<AgentMove> moves = new(9);
        List<TurnPosition> tiles = new(999);
        List<HunterOrder> orders = new(9);
        List<Hit> hits = new(9);
        var costs = new int[64, 64];
        long sum = 0;

        void Frame(int frame)
        {
            Cell hero = (frame % 50, 40);
            var overlay = new Overlay { Blocked = blocked };
            world.SetTerrain((30, 30), frame % 2);
            field.Compute(stackalloc Cell[] { hero, (1, 1) }, new FieldOptions { Overlay = overlay });
            flee.FleeFrom(field);
            field.CopyCosts(costs);
            field.Route((63, 0), cells);
            field.NextEach(stackalloc Cell[] { (3, 3) }, stackalloc Cell?[1]);
            sum += field.Next((9, 9))!.Value.X + field.NextFree((9, 9), static cell => true)!.Value.X;
            landmarks.Update();
            finder.Find((63, 0), hero, route, new PathOptions { Landmarks = landmarks, Overlay = overlay });
            foreach (Cell cell in route) sum += cell.X + route.Cost;
            sight.Compute(hero, new SightOptions { Radius = 8 });
            sight.VisibleCells(cells);
            scout.NearestCells(hero, static cell => cell.Y == 44, stackalloc Reached[2]);
            hunts.Move(mouse, hero);
            hunts.Update();
            sum += hunts.Cost(cat)!.Value;
            crowd.Follow(agent, frame % 2 == 0 ? field : flee);
            crowd.Step(moves);
            var options = new TurnOptions { Layers = layers, Step = static (_, _, price) => price };
            search.Range(new Unit(hero, moveRate: 3), tiles, options);
            foreach (TurnPosition tile in search.Explore(new Unit(hero), options))
            {
                if (tile.Turn > 2) break;
            }
            chase.MoveParty(hero);
            chase.Step(16);
            chase.Orders(orders);
            tree.Move(thing, (frame, 0));
            tree.Nearest((0, 0), 1, hits, new Filter { Accept = static _ => true });
            default(Geometry).Line((0, 0), hero, cells);
        }

        for (int frame = 0; frame < 50; frame++) Frame(frame);
        long before = GC.GetAllocatedBytesForCurrentThread();
        for (int frame = 50; frame < 150; frame++) Frame(frame);
        Equal(0, GC.GetAllocatedBytesForCurrentThread() - before);
        // The meter does see even one small array.
        That(field.BestSteps((9, 9)).Length > 0 && GC.GetAllocatedBytesForCurrentThread() > before);
    }

    private static void Collect()
    {
        GC.Collect();
        GC.WaitForPendingFinalizers();
    }
}

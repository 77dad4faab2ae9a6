namespace Gridwend.Tests;

public static class ThreadTests
{
    public static void ReadersShareAnObjectThatNobodyMayThenChange()
    {
        using MapFile map = Gw.ParseMap("....");
        using World world = map.World(), sameWorld = map.World();
        using Field field = new(world), other = new(world);
        using var chase = new Pursuit(world);
        field.Compute((3, 0));
        During(pause => field.NextFree((0, 0), _ => pause()), () =>
        {
            Equal((1, 0), field.Next((0, 0)));
            other.FleeFrom(field);
            Throws<BusyException>(() => field.Compute((0, 0)));
            Throws<BusyException>(() => world.SetTerrain((1, 0), 0));
            Throws<BusyException>(() => sameWorld.SetTerrain((1, 0), 0));
            Throws<BusyException>(() => chase.Step(10));
        });
        That(field.IsCurrent);
        world.SetTerrain((1, 0), 0);
    }

    public static void ASearchHasItsObjectAndWhatThatKeepsToItself()
    {
        using var world = new World(200, 1);
        using TurnLayers used = new(world), spare = new(world);
        using var search = new TurnSearch(world);
        search.Range(new Unit((0, 0)), new TurnOptions { Layers = spare });
        Func<bool> wait = () => true;
        TurnTiles tiles = search.Explore(new Unit((0, 0)), new TurnOptions { Layers = used, IsKnown = _ => wait() });
        During(pause => _ = (wait = pause, tiles.Last()), () =>
        {
            Throws<BusyException>(() => search.Range(new Unit((0, 0))));
            Throws<BusyException>(() => _ = search.WorkDone);
            Throws<BusyException>(() => used.Set(TurnLayer.Price, (1, 0), 2));
            spare.Set(TurnLayer.Price, (1, 0), 2);
            search.Dispose();
        }, typeof(ObjectDisposedException));
    }

    public static void ACopyOfACrowdUsesOnlyTheFieldsOfItsOwnWorld()
    {
        using World world = Drawn("......");
        using var field = new Field(world);
        using var crowd = new Crowd(world);
        field.Compute((5, 0));
        AgentId agent = crowd.Add((0, 0));
        crowd.Follow(agent, field);
        using World otherWorld = world.Clone();
        using Field otherField = field.Clone(otherWorld);
        using Crowd otherCrowd = crowd.Clone(otherWorld);
        otherCrowd.Follow(agent, otherField);
        otherCrowd.CopyFrom(crowd);

        // The call reads the overlay's list while it holds the field to change it.
        static void Hold(Field held, Func<bool> pause) =>
            held.Compute((5, 0), new FieldOptions { Overlay = new Overlay { Blocked = new SlowList(pause) } });
        During(pause => Hold(field, pause), () =>
        {
            Throws<BusyException>(() => crowd.Step());
            Equal((1, 0), otherCrowd.Step()[0].To);
        });
        During(pause => Hold(otherField, pause), () => Throws<BusyException>(() => otherCrowd.Step()));
    }

    public static void SearchesOnOneWorldNeverRefuseEachOther()
    {
        using var world = new World(40, 40);
        using var shared = new Field(world);
        using var landmarks = new Landmarks(world);
        shared.Compute((0, 0));
        landmarks.Update();
        Together(4, seed =>
        {
            using var finder = new Finder(world);
            using var route = new Route();
            for (int i = 0; i < 5_000; i++)
            {
                Cell from = (i % 40, seed);
                finder.Find(from, (0, 0), route, new PathOptions { Landmarks = landmarks });
                Equal(shared.Cost(from), route.Cost);
            }
        });
    }

    public static void RacesThrowAndNeverCrash()
    {
        using var world = new World(48, 48);
        using var crowd = new Crowd(world);
        AgentId agent = crowd.Add((0, 0));
        var field = new Field(world);
        int refusals = 0;
        Action<int>[] calls =
        [
            i => world.RemoveFloor(world.AddFloor((0, 0, 16 + (i % 40), 16))),
            i => field.Compute((i % 48, 47)),
            i => field.Route((i % 48, 0)),
            i => field.Next((i % 48, 0)),
            _ => crowd.Follow(agent, field),
            _ => crowd.Step(),
            _ => Interlocked.Exchange(ref field, new Field(world)).Dispose(),
        ];
        Together(4, seed =>
        {
            var random = new Random(seed);
            for (int i = 0; i < 3_000 || Volatile.Read(ref refusals) < 100; i++)
            {
                try
                {
                    calls[random.Next(calls.Length)](i);
                }
                catch (Exception error) when (error is BusyException or ObjectDisposedException)
                {
                    Interlocked.Increment(ref refusals);
                }
            }
        });
        field.Compute((47, 0));
        Equal(world.Steps(47), field.Cost((0, 0)));
    }

    private static void Together(int threads, Action<int> work) => Task.WaitAll(
        [.. Enumerable.Range(0, threads).Select(n => Task.Factory.StartNew(() => work(n), TaskCreationOptions.LongRunning))]);

    /// <summary>Runs the checks while a call on another thread waits inside its callback.</summary>
    private static void During(Action<Func<bool>> call, Action checks, Type? failure = null)
    {
        using ManualResetEventSlim isInside = new(), mayGoOn = new();
        Task other = Task.Run(() => call(() =>
        {
            isInside.Set();
            mayGoOn.Wait();
            return true;
        }));
        try
        {
            That(isInside.Wait(TimeSpan.FromMinutes(1)));
            checks();
        }
        finally
        {
            mayGoOn.Set();
            Task.WaitAny(other);
        }
        Equal(failure, other.Exception?.InnerException?.GetType());
    }

    private sealed class SlowList(Func<bool> pause) : List<Cell>, IReadOnlyList<Cell>
    {
        int IReadOnlyCollection<Cell>.Count => pause() ? 0 : 1;
    }
}

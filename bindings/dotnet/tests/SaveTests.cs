namespace Gridwend.Tests;

/// <summary>The saves are those of make_saves.py.</summary>
public static class SaveTests
{
    public static void AWorldFromPythonLoadsAndSavesTheSameBytes()
    {
        using World world = World.FromBytes(Saved("world"));
        Items<ushort>([1, 1, 0, 1, 1, 5, 1, 1], world.ToArray().Cast<ushort>());
        Equal(Neighbourhood.Four, world.Grid.Neighbourhood);
        Equal(new Body { Width = 900 }, world.Body(world.Movers()[1]));
        Items(Saved("world"), world.ToBytes());
    }

    public static void AnEndlessWorldKeepsItsChunks()
    {
        using World made = World.Endless();
        made.LoadChunk(new Rect(-2, 7, 2, 1), [1, 5]);
        made.FillChunk(new Rect(0, 7, 9, 1), 1);
        made.UnloadChunk(new Rect(4, 7, 1, 1));
        using World world = World.FromBytes(made.ToBytes());
        using var finder = new Finder(world);
        Equal(world.Steps(7), finder.Find((-2, 7), (1, 7)).Cost);
        Equal(PathReason.Unloaded, finder.Find((-2, 7), (8, 7)).Reason);
    }

    public static void AFieldFromPythonLoadsAndFollowsEdits()
    {
        using World world = World.FromBytes(Saved("world"));
        using Field field = Field.FromBytes(world, Saved("field"));
        Equal(9, field.Cost((0, 0)));
        Items(Saved("field"), field.ToBytes());
        world.SetTerrain((2, 0), 1);
        field.Update();
        Equal(3, field.Cost((0, 0)));
    }

    public static void EveryOtherClassFromPythonGoesOn()
    {
        using World world = World.FromBytes(Saved("world"));
        using Hunts hunts = Hunts.FromBytes(world, Saved("hunts"));
        using Crowd crowd = Crowd.FromBytes(world, Saved("crowd"));
        using Pursuit chase = Pursuit.FromBytes(world, Saved("chase"));
        using TurnLayers layers = TurnLayers.FromBytes(world, Saved("layers"));
        using Quadtree moving = Quadtree.FromBytes(Saved("quadtree"));
        using KdTree still = KdTree.FromBytes(Saved("kd_tree"));
        Items(Saved("crowd"), crowd.ToBytes());
        Equal(9, hunts.Cost(hunts.Creatures()[0]));
        Equal((3, 0), crowd.Step().Single().To);
        Equal((300, 77UL), (chase.Time, chase.Orders().Single().Tag));
        Equal(4, layers.Get(TurnLayer.Price, (1, 0)));
        Equal(new SpatialObject((1.5f, 2), 1), moving.Get(moving.Ids().Single()));
        Items<Point>([(0, 0), (3, 4)], still.Points());
    }

    public static void ACopyRollsItsOriginalBack()
    {
        using World world = Drawn("....");
        using var field = new Field(world);
        field.Compute((3, 0));
        using World worldBefore = world.Clone();
        using Field fieldBefore = field.Clone(worldBefore);
        world.SetTerrain((1, 0), 0);
        field.Update();
        Equal((null, 3), (field.Cost((0, 0)), fieldBefore.Cost((0, 0))));
        world.CopyFrom(worldBefore);
        field.CopyFrom(fieldBefore);
        Equal(3, field.Cost((0, 0)));
    }

    public static void AChaseFromPythonLoadsFromItsText()
    {
        using World world = World.FromBytes(Saved("world"));
        using Pursuit chase = Pursuit.FromSave(world, File.ReadAllText(Path.Combine(Program.Saves, "chase.json")));
        Equal((300, (3, 0), 77UL), (chase.Time, chase.Party, chase.Orders().Single().Tag));
    }

    public static void ADamagedSaveIsRefused()
    {
        Throws<BadFormatException>(() => World.FromBytes(Saved("world").AsSpan(0, 20)));
        Throws<BadFormatException>(() => World.FromBytes([]));
    }

    private static byte[] Saved(string name) => File.ReadAllBytes(Path.Combine(Program.Saves, name));
}

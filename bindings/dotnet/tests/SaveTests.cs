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

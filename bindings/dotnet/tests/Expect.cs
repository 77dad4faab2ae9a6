global using static Gridwend.Tests.Expect;

using System.Runtime.CompilerServices;

namespace Gridwend.Tests;

internal static class Expect
{
    internal static void That(bool isTrue, [CallerLineNumber] int line = 0) => Equal(true, isTrue, line);

    internal static void Equal<T>(T expected, T actual, [CallerLineNumber] int line = 0)
    {
        if (EqualityComparer<T>.Default.Equals(expected, actual)) return;
        throw new InvalidOperationException($"line {line}: expected {expected}, and got {actual}");
    }

    internal static void Items<T>(
        IEnumerable<T> expected, IEnumerable<T> actual, [CallerLineNumber] int line = 0) =>
        Equal(string.Join(" ", expected), string.Join(" ", actual), line);

    internal static T Throws<T>(Action work, [CallerLineNumber] int line = 0) where T : Exception
    {
        try
        {
            work();
        }
        catch (T error) when (error.GetType() == typeof(T))
        {
            return error;
        }
        throw new InvalidOperationException($"line {line}: expected a {typeof(T).Name}");
    }

    /// <summary>A world with four neighbours, in which a step costs 1. A digit is its cost.</summary>
    internal static World Drawn(params string[] rows)
    {
        var options = new MapOptions { Grid = new Grid { Neighbourhood = Neighbourhood.Four } };
        using MapFile map = Gw.ParseMap(string.Join("\n", rows), options);
        return map.World();
    }
}

using System.Reflection;

namespace Gridwend.Tests;

/// <summary>
/// tests CHECKOUT SAVES: runs each public method of each class whose name ends in
/// "Tests". The same program runs on .NET and on Mono, and needs no package but the one under test.
/// </summary>
internal static class Program
{
    internal static string Checkout { get; private set; } = "";

    /// <summary>The folder that make_saves.py has filled.</summary>
    internal static string Saves { get; private set; } = "";

    private static int Main(string[] arguments)
    {
        (Checkout, Saves) = (arguments[0], arguments[1]);
        MethodInfo[] tests = [.. typeof(Program).Assembly.GetTypes()
            .Where(type => type.Name.EndsWith("Tests", StringComparison.Ordinal))
            .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static))];
        int passed = tests.Count(Passes);
        Console.WriteLine($"{passed} of {tests.Length} tests passed");
        return passed > 0 && passed == tests.Length ? 0 : 1;
    }

    private static bool Passes(MethodInfo test)
    {
        try
        {
            test.Invoke(null, null);
            return true;
        }
        catch (TargetInvocationException failure)
        {
            Console.WriteLine($"{test.DeclaringType!.Name}.{test.Name}: {failure.InnerException}");
            return false;
        }
    }
}

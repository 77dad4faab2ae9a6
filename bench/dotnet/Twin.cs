using System.Runtime.InteropServices;

namespace Gridwend.Bench;

/// <summary>The calls of twin.cpp.</summary>
internal static unsafe class Twin
{
    private const string Library = "gridwend_bench_twin";

    [DllImport(Library, EntryPoint = "twin_create")]
    internal static extern nint Create(nuint index, int hasCosts);

    [DllImport(Library, EntryPoint = "twin_free")]
    internal static extern void Free(nint twin);

    [DllImport(Library, EntryPoint = "twin_costs")]
    internal static extern byte* Costs(nint twin, out int width, out int height);

    [DllImport(Library, EntryPoint = "twin_spread_cells")]
    internal static extern void SpreadCells(nint twin, [Out] Cell[] cells, int count);

    [DllImport(Library, EntryPoint = "twin_fields")]
    internal static extern long Fields(nint twin, Cell[] goals, int count, Cell probe);

    [DllImport(Library, EntryPoint = "twin_routes")]
    internal static extern long Routes(nint twin, Cell[] ends, int count);

    [DllImport(Library, EntryPoint = "twin_steps")]
    internal static extern long Steps(nint twin, Cell[] cells, int count);
}

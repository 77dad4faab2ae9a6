using System.Runtime.InteropServices;
using System.Text.Json;

namespace Gridwend.Bench;

/// <summary>One line of the results, as in the C++ benchmarks. A greater ratio is better.</summary>
internal sealed record Row(string Name, double Peer, double Ours, string Unit, double? Target)
{
    public double Ratio => Peer / Ours;
}

internal static class Harness
{
    private const int Turns = 9;
    private const int ThreadClock = 3;

    private static readonly JsonSerializerOptions s_json = new(JsonSerializerDefaults.Web) { WriteIndented = true };

    /// <summary>
    /// The mean nanoseconds that each contender takes for a query. Each turn has its own share of
    /// the queries, which every contender gets once. They go first in turn, their sums must agree,
    /// and the first turn only warms them up.
    /// </summary>
    internal static double[] Race(Func<int, Cell[]> queries, int share, params Func<Cell[], long>[] contenders)
    {
        var totals = new double[contenders.Length];
        foreach ((int turn, Cell[] batch) in queries(share * Turns).Chunk(share).Index())
        {
            long? agreed = null;
            for (int place = 0; place < contenders.Length; place++)
            {
                int index = (turn + place) % contenders.Length;
                long start = Now(), sum = contenders[index](batch), spent = Now() - start;
                totals[index] += turn > 0 ? spent / (share * (Turns - 1.0)) : 0;
                if (sum != (agreed ??= sum)) throw new InvalidOperationException("the answers differ");
            }
        }
        return totals;
    }

    /// <summary>The geometric means of the rows of each name.</summary>
    internal static Row[] Means(IEnumerable<Row> rows) => [.. rows.GroupBy(row => row.Name, (_, same) => same.First() with
    {
        Peer = Math.Exp(same.Average(row => Math.Log(row.Peer))),
        Ours = Math.Exp(same.Average(row => Math.Log(row.Ours))),
    })];

    internal static void Print(Row[] rows, bool asJson)
    {
        if (asJson)
        {
            Console.WriteLine(JsonSerializer.Serialize(rows, s_json));
            return;
        }
        Console.WriteLine($"{"",-52} {"peer",9} {"gridwend",9} {"",8} {"ratio",6} {"target",6}");
        foreach (Row row in rows)
        {
            Console.WriteLine($"{row.Name,-52} {row.Peer,9:F2} {row.Ours,9:F2} {row.Unit,-8} "
                + $"{row.Ratio,6:F2} {row.Target,6:F2}{(row.Ratio < row.Target ? " MISS" : "")}");
        }
    }

    private static long Now()
    {
        _ = clock_gettime(ThreadClock, out Time time);
        return (time.Seconds * 1_000_000_000) + time.Nanoseconds;
    }

    [DllImport("libc")]
    private static extern int clock_gettime(int clock, out Time time);

    private readonly record struct Time(long Seconds, long Nanoseconds);
}

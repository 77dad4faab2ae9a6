using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Gridwend.Bench;

/// <summary>
/// The 8-way field of bench/textbook.hpp in C#, with pointers in place of checked arrays. The map
/// has a border of wall, a wall has the distance 0, and a goal has 1.
/// </summary>
internal sealed unsafe class BucketQueue : IDisposable
{
    private const int RingSize = 16, BucketWidth = 64;

    private readonly int _pitch, _size;
    private readonly long _capacity;
    private readonly byte* _entry;
    private readonly int* _blank, _distance;
    private readonly Entry* _buckets;

    internal BucketQueue(byte[,] costs)
    {
        _pitch = costs.GetLength(1) + 2;
        _size = _pitch * (costs.GetLength(0) + 2);
        _capacity = (2L * _size) + 8;
        _entry = (byte*)NativeMemory.AllocZeroed((nuint)_size);
        _blank = (int*)NativeMemory.Alloc((nuint)_size, sizeof(int));
        _distance = (int*)NativeMemory.Alloc((nuint)_size, sizeof(int));
        _buckets = (Entry*)NativeMemory.Alloc((nuint)(RingSize * _capacity), (nuint)sizeof(Entry));
        for (int y = 0; y < costs.GetLength(0); y++)
        {
            for (int x = 0; x < costs.GetLength(1); x++) _entry[IndexOf((x, y))] = costs[y, x];
        }
        for (int i = 0; i < _size; i++) _blank[i] = _entry[i] == 0 ? 0 : Gw.NoWay;
    }

    /// <summary>How a neighbour is offered a cost. The JIT compiler makes a loop for each.</summary>
    internal interface IStyle
    {
        static abstract Entry* Relax(int* distance, int node, int cost, bool isClear, Entry* tail);
    }

    internal int Cost(Cell cell) => _distance[IndexOf(cell)] - 1;

    [MethodImpl(MethodImplOptions.AggressiveOptimization)]
    internal void Compute<TStyle>(Cell goal) where TStyle : struct, IStyle
    {
        int* distance = _distance;
        byte* entry = _entry;
        int pitch = _pitch;
        NativeMemory.Copy(_blank, distance, (nuint)_size * sizeof(int));
        Entry** tails = stackalloc Entry*[RingSize];
        for (int slot = 0; slot < RingSize; slot++) tails[slot] = _buckets + (slot * _capacity);
        distance[IndexOf(goal)] = 1;
        *tails[0]++ = new(IndexOf(goal), 1);
        for (int turn = 0, idle = 0; idle < RingSize; turn = (turn + 1) % RingSize)
        {
            Entry* first = _buckets + (turn * _capacity), end = tails[turn];
            tails[turn] = first;
            idle = first == end ? idle + 1 : 0;
            for (Entry* at = first; at != end; at++)
            {
                (int node, int cost) = *at;
                if (distance[node] != cost) continue;
                int next = cost + (entry[node] * 70);
                Entry** bucket = tails + ((uint)next / BucketWidth % RingSize);
                Entry* tail = TStyle.Relax(distance, node - 1, next, true, *bucket);
                tail = TStyle.Relax(distance, node + 1, next, true, tail);
                tail = TStyle.Relax(distance, node - pitch, next, true, tail);
                *bucket = TStyle.Relax(distance, node + pitch, next, true, tail);

                bool left = entry[node - 1] != 0, right = entry[node + 1] != 0;
                bool up = entry[node - pitch] != 0, down = entry[node + pitch] != 0;
                next = cost + (entry[node] * 99);
                bucket = tails + ((uint)next / BucketWidth % RingSize);
                tail = TStyle.Relax(distance, node - pitch - 1, next, up & left, *bucket);
                tail = TStyle.Relax(distance, node - pitch + 1, next, up & right, tail);
                tail = TStyle.Relax(distance, node + pitch - 1, next, down & left, tail);
                *bucket = TStyle.Relax(distance, node + pitch + 1, next, down & right, tail);
            }
        }
    }

    public void Dispose()
    {
        NativeMemory.Free(_entry);
        NativeMemory.Free(_blank);
        NativeMemory.Free(_distance);
        NativeMemory.Free(_buckets);
    }

    private int IndexOf(Cell cell) => ((cell.Y + 1) * _pitch) + cell.X + 1;

    internal readonly record struct Entry(int Node, int Cost);

    /// <summary>It wins on open maps.</summary>
    internal readonly struct Branching : IStyle
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static Entry* Relax(int* distance, int node, int cost, bool isClear, Entry* tail)
        {
            if (distance[node] <= cost || !isClear) return tail;
            distance[node] = cost;
            *tail = new(node, cost);
            return tail + 1;
        }
    }

    /// <summary>It wins on noisy maps. Masks stand in for the moves that a loop does not get.</summary>
    internal readonly struct Branchless : IStyle
    {
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public static Entry* Relax(int* distance, int node, int cost, bool isClear, Entry* tail)
        {
            int known = distance[node];
            int isBetter = ((cost - known) >> 31) & -Unsafe.BitCast<bool, byte>(isClear);
            distance[node] = known + ((cost - known) & isBetter);
            *tail = new(node, cost);
            return tail - isBetter;
        }
    }
}

#nullable enable
using System;
using System.Buffers;
using Gridwend.Interop;

namespace Gridwend
{
    public sealed partial class Field
    {
        /// <summary>Replace the goals with one cell, and compute.</summary>
        public void Compute(Cell goal, in FieldOptions options = default) =>
            Compute(stackalloc Goal[] { new Goal(goal) }, options);

        /// <summary>Replace the goals with cells that are all equally wanted, and compute.</summary>
        public void Compute(ReadOnlySpan<Cell> goals, in FieldOptions options = default)
        {
            Goal[] rented = ArrayPool<Goal>.Shared.Rent(goals.Length);
            for (int i = 0; i < goals.Length; i++) rented[i] = new Goal(goals.Readable()[i]);
            Compute(rented.AsSpan(0, goals.Length), options);
            ArrayPool<Goal>.Shared.Return(rented);
        }

        /// <summary>A floor's costs as [y, x], with <see cref="Gw.NoWay"/> where there is no way.</summary>
        public int[,] ToArray(int floor = 0)
        {
            using NativeCall call = NativeCall.Begin();
            call.Read(this);
            Rect bounds = BoundsOf(call, floor);
            var costs = new int[bounds.Height, bounds.Width];
            CopyCosts(costs, floor);
            return costs;
        }
    }
}

#nullable enable
using System;
using System.Collections.Generic;

namespace Gridwend.Interop
{
    internal delegate TOut FromC<TIn, out TOut>(in TIn item);

    /// <summary>An array in native memory, and the ways to copy it out.</summary>
    internal readonly unsafe struct Items<T> where T : unmanaged
    {
        internal readonly T* Start;
        internal readonly nuint Count;

        internal Items(T* start, nuint count)
        {
            Start = start;
            Count = count;
        }

        private Span<T> Span => new(Start, checked((int)Count));

        internal T* Split(out nuint count)
        {
            count = Count;
            return Start;
        }

        internal T[] ToArray() => Span.ToArray();

        internal TOut[] ToArray<TOut>(FromC<T, TOut> convert)
        {
            TOut[] results = Count == 0 ? Array.Empty<TOut>() : new TOut[Span.Length];
            CopyTo(results.AsSpan(), convert);
            return results;
        }

        internal void CopyTo(Span<T> results) => Span.CopyTo(results);

        internal void CopyTo<TOut>(Span<TOut> results, FromC<T, TOut> convert)
        {
            for (int i = 0; i < (int)Count; i++) results[i] = convert(Start[i]);
        }

        internal void CopyTo(List<T> results)
        {
            results.Clear();
#if NET
            results.AddRange(Span);
#else
            foreach (T item in Span) results.Add(item);
#endif
        }

        internal void CopyTo<TOut>(List<TOut> results, FromC<T, TOut> convert)
        {
            results.Clear();
            foreach (ref T item in Span) results.Add(convert(item));
        }
    }
}

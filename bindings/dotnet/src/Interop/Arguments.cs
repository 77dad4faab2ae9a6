#nullable enable
using System;
using System.Runtime.InteropServices;
using static System.FormattableString;

namespace Gridwend.Interop
{
    /// <summary>The checks that C cannot make, since it sees only pointers.</summary>
    internal static class Arguments
    {
        internal static T Required<T>(T? value, string name) where T : class =>
            value ?? throw new ArgumentNullException(name);

        internal static nuint Size(long value, string name) => value >= 0
            ? (nuint)Math.Min((ulong)value, ~(nuint)0)
            : throw new ArgumentOutOfRangeException(name, value, "It may not be negative.");

        /// <summary>
        /// The same items, in a span that Debian's Mono can index and pin. Its ReadOnlySpan declares
        /// those members otherwise than .NET Standard does, so calls to them fail.
        /// </summary>
        internal static Span<T> Readable<T>(this ReadOnlySpan<T> items) =>
            MemoryMarshal.CreateSpan(ref MemoryMarshal.GetReference(items), items.Length);

        internal static long Area(int width, int height) =>
            (long)Math.Max(width, 0) * Math.Max(height, 0);

        internal static void CheckLength(int length, long expected, string name)
        {
            if (length == expected) return;
            throw new ArgumentException(
                Invariant($"It has {length} items, and needs {expected}."), name);
        }

        internal static void CheckShape(Array sheet, Rect area, string name)
        {
            int rows = Required(sheet, name).GetLength(0), columns = sheet.GetLength(1);
            if (rows == area.Height && columns == area.Width) return;
            throw new ArgumentException(
                Invariant($"It is [{rows}, {columns}], and must be [{area.Height}, {area.Width}]: ")
                + "the row comes first, as in [y, x].", name);
        }
    }
}

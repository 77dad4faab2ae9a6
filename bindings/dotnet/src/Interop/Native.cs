#nullable enable
using System;
using System.Runtime.InteropServices;

namespace Gridwend.Interop
{
    /// <summary>The part of the C interface that is written by hand, in capi/base.h.</summary>
    internal static unsafe partial class Native
    {
        internal const int Ok = 0;
        internal const int ShortBuffer = 8;
        internal const int OutOfMemory = 9;
        internal const int Unset = int.MinValue;

        private const string Library = "gridwend_c";

        internal static Cell Nowhere => new(0, 0, -1);

        internal static string ToText(IntPtr text) => Marshal.PtrToStringUTF8(text) ?? "";

        /// <summary>Copies bytes that C has made, and frees them.</summary>
        internal static byte[] Take(gw_bytes* bytes)
        {
            try
            {
                return new Items<byte>(bytes->data, bytes->size).ToArray();
            }
            finally
            {
                gw_bytes_free(bytes);
            }
        }

        /// <summary>The exception for this thread's last failed call.</summary>
        internal static Exception ErrorOf(int status)
        {
            // The message starts with the name of a C function, which a C# game never called.
            string message = ToText(gw_last_message());
            if (message.StartsWith("gw_", StringComparison.Ordinal))
            {
                message = message[(message.IndexOf(' ', StringComparison.Ordinal) + 1)..];
            }
            return status == OutOfMemory
                ? new InsufficientMemoryException(message)
                : GridwendException.Of((ErrorCode)status, message);
        }

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern IntPtr gw_version();

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        internal static extern nuint gw_allocated_bytes();

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        private static extern IntPtr gw_last_message();

        [DllImport(Library, CallingConvention = CallingConvention.Cdecl, ExactSpelling = true)]
        private static extern void gw_bytes_free(gw_bytes* bytes);

        [StructLayout(LayoutKind.Sequential)]
        internal struct gw_bytes
        {
            public byte* data;
            public nuint size;
            public IntPtr owner;
        }
    }

    /// <summary>
    /// A cell's bytes on a little-endian CPU. C loads x and y as one word, and would stall if they
    /// had just been stored as two.
    /// </summary>
    [StructLayout(LayoutKind.Sequential)]
    internal readonly struct PackedCell
    {
        private readonly long _xy;
        private readonly int _floor;

        internal PackedCell(Cell cell) => (_xy, _floor) = ((uint)cell.X | ((long)cell.Y << 32), cell.Floor);
    }

    /// <summary>
    /// Mono and IL2CPP look for an attribute of this name, and compile a way in from C for the
    /// method that has it.
    /// </summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class MonoPInvokeCallbackAttribute : Attribute
    {
        public MonoPInvokeCallbackAttribute(Type signature) => Signature = signature;

        public Type Signature { get; }
    }
}

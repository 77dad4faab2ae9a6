#nullable enable
using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Gridwend.Interop
{
    internal delegate TOut ToC<TIn, out TOut>(NativeCall call, in TIn item);

    // Arguments and results lie in one native block, which grows to suit the thread's largest call.
    internal sealed unsafe partial class NativeCall
    {
        private const int Alignment = 8;
        private const int FirstSize = 1 << 16;

        // A call may still point into the blocks that it has outgrown.
        private readonly Stack<IntPtr> _outgrown = new();
        private byte* _block = (byte*)Marshal.AllocHGlobal(FirstSize);
        private long _size = FirstSize;
        private long _used;

        ~NativeCall() => Marshal.FreeHGlobal((IntPtr)_block);

        internal Items<T> Allocate<T>(long count) where T : unmanaged
        {
            long bytes = checked((count * sizeof(T)) + Alignment - 1) & -Alignment;
            if (bytes > _size - _used) Grow(_used + bytes);
            _used += bytes;
            return new((T*)(_block + _used - bytes), (nuint)count);
        }

        /// <summary>All that is left of the block, for a list whose length C decides.</summary>
        internal Items<T> Rest<T>() where T : unmanaged => Allocate<T>((_size - _used) / sizeof(T));

        /// <summary>An empty span pins to null, which C would take for an absent array.</summary>
        internal T* OrEmpty<T>(T* items) where T : unmanaged => items != null ? items : (T*)_block;

        internal T* Place<T>(T value) where T : unmanaged
        {
            T* place = Allocate<T>(1).Start;
            *place = value;
            return place;
        }

        internal TOut* Copy<TIn, TOut>(ReadOnlySpan<TIn> items, ToC<TIn, TOut> convert)
            where TOut : unmanaged
        {
            TOut* copy = Allocate<TOut>(items.Length).Start;
            for (int i = 0; i < items.Length; i++) copy[i] = convert(this, items.Readable()[i]);
            return copy;
        }

        /// <summary>It gives the count too, since the game's list may change its own.</summary>
        internal Items<TOut> Copy<TIn, TOut>(IReadOnlyList<TIn> items, ToC<TIn, TOut> convert)
            where TOut : unmanaged
        {
            Items<TOut> copy = Allocate<TOut>(items.Count);
            for (int i = 0; i < (int)copy.Count; i++) copy.Start[i] = convert(this, items[i]);
            return copy;
        }

        internal IntPtr Bytes(ReadOnlySpan<byte> bytes)
        {
            byte* copy = Allocate<byte>(bytes.Length).Start;
            bytes.CopyTo(new Span<byte>(copy, bytes.Length));
            return (IntPtr)copy;
        }

        internal IntPtr Text(string? text, string name)
        {
            if (text is null) return IntPtr.Zero;
            if (text.Contains('\0', StringComparison.Ordinal))
            {
                throw new ArgumentException("It may not hold the character U+0000.", name);
            }
            return (IntPtr)Utf8(text, name).Start;
        }

        /// <summary>The text's bytes. A NUL follows them.</summary>
        internal Items<byte> Utf8(string text, string name)
        {
            int length = Encoding.UTF8.GetByteCount(Arguments.Required(text, name));
            byte* copy = Allocate<byte>(length + 1L).Start;
            copy[Encoding.UTF8.GetBytes(text.AsSpan(), new Span<byte>(copy, length))] = 0;
            return new(copy, (nuint)length);
        }

        // The new block has room for all that the call has needed, so the next such call fits.
        private void Grow(long needed)
        {
            long size = Math.Max(2 * _size, needed);
            IntPtr block = Marshal.AllocHGlobal(new IntPtr(size));
            _outgrown.Push((IntPtr)_block);
            _block = (byte*)block;
            _size = size;
        }

        private void ReleaseMemory()
        {
            while (_outgrown.Count > 0) Marshal.FreeHGlobal(_outgrown.Pop());
            _used = 0;
        }
    }
}

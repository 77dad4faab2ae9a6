#nullable enable
using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using System.Threading;
using Gridwend.Interop;

namespace Gridwend
{
    /// <summary>
    /// An object that holds native memory. Each keeps alive all that it needs, so objects may be
    /// disposed of in any order. The garbage collector frees one that is not, but late.
    /// </summary>
    public abstract unsafe class NativeObject : IDisposable
    {
        /// <summary>The id of the call that is changing it, or 0.</summary>
        internal int Writer;

        private Handle? _handle;
        private volatile bool _isDisposed;

        private protected NativeObject() => Home = this;

        /// <summary>Whether <see cref="Dispose"/> has been called. Any other use then throws.</summary>
        public bool IsDisposed => _isDisposed;

        internal IntPtr Pointer { get; private set; }

        /// <summary>What every use of this object reads: the owner of its world, or itself.</summary>
        internal NativeObject Home { get; private set; }

        /// <summary>Whether a call that changes this object may change its home too.</summary>
        internal virtual bool EditsHome => false;

        internal Kept? Kept { get; set; }

        /// <summary>It grows with every call that may have changed the object.</summary>
        internal long Version { get; set; }

        internal bool IsPlainlyReadable
        {
            [MethodImpl(MethodImplOptions.AggressiveInlining)]
            get => (Volatile.Read(ref Writer) | Volatile.Read(ref Home.Writer)) == 0
                && !_isDisposed && Kept is null;
        }

        private protected World? HomeWorld { get; private set; }

        private protected abstract Action<IntPtr> Free { get; }

        /// <summary>
        /// Frees the memory. If a call is still using the object, on another thread or around a
        /// callback, that call ends as usual and the garbage collector frees the memory.
        /// </summary>
        public void Dispose()
        {
            _isDisposed = true;
            Interlocked.MemoryBarrier();
            if (!NativeCall.IsInUse(this)) _handle?.Dispose();
            GC.SuppressFinalize(this);
        }

        internal ObjectDisposedException DisposedError() => new(GetType().Name);

        internal void KeepAs(NativeObject original)
        {
            if (original.Kept is null && Kept is null) return;
            Kept ??= new Kept();
            if (original.Home == Home) Kept.CopyFrom(original.Kept);
            else Kept.KeepEveryFieldOf(Home);
        }

        internal void KeepForLife<T>(ReadOnlySpan<T?> parts) where T : NativeObject
        {
            foreach (T? part in parts.Readable())
            {
                if (part is not null) (Kept ??= new Kept()).AddForLife(part);
            }
        }

        /// <summary>Takes over a handle that lives on the world of <paramref name="origin"/>.</summary>
        private protected void Adopt(IntPtr pointer, NativeObject? origin)
        {
            Handle? world = origin?.HomeWorld?._handle;
            _handle = new Handle(pointer, Free, world is { IsClosed: false } ? world : null);
            Pointer = pointer;
            if (origin is not null) MoveToWorldOf(origin);
            HomeWorld = this as World ?? HomeWorld;
        }

        private protected void MoveToWorldOf(NativeObject other) =>
            (Home, HomeWorld) = (other.Home, other.HomeWorld);

        /// <summary>A floor's rectangle. It works even if the world has been disposed of.</summary>
        private protected Rect BoundsOf(NativeCall call, int floor)
        {
            Rect bounds;
            call.Check(Native.gw_world_bounds(HomeWorld!.Pointer, floor, &bounds));
            return bounds;
        }

        private protected void RequireLastQuery()
        {
            if (Kept is not { HasFailed: true }) return;
            throw new InvalidArgumentException("a callback of the last query threw an exception");
        }

        /// <summary>Frees C's handle once, and holds that of its world open until then.</summary>
        private sealed class Handle : SafeHandle
        {
            private readonly Action<IntPtr> _free;
            private readonly Handle? _world;

            internal Handle(IntPtr pointer, Action<IntPtr> free, Handle? world)
                : base(IntPtr.Zero, ownsHandle: true)
            {
                _free = free;
                SetHandle(pointer);
                bool isHeld = false;
                world?.DangerousAddRef(ref isHeld);
                _world = world;
            }

            public override bool IsInvalid => handle == IntPtr.Zero;

            protected override bool ReleaseHandle()
            {
                _free(handle);
                _world?.DangerousRelease();
                return true;
            }
        }
    }
}

#nullable enable
using System;
using System.Diagnostics.CodeAnalysis;
using System.Runtime.CompilerServices;
using System.Runtime.ExceptionServices;

namespace Gridwend.Interop
{
    /// <summary>
    /// One call into C, from its arguments to its status. A thread uses the same one again and
    /// again, so that a warm call makes no garbage. A callback that calls back in gets another.
    /// </summary>
    /// <remarks>The other parts of this class hold its claims on objects and its memory.</remarks>
    internal sealed unsafe partial class NativeCall : IDisposable
    {
        [ThreadStatic] private static NativeCall? s_outermost;

        private readonly Delegate?[] _callbacks = new Delegate?[Callbacks.Count];
        private NativeCall? _inner;
        private bool _isActive;
        private bool _hasCallbacks;
        private ExceptionDispatchInfo? _failure;

        /// <summary>The call that has led to the callback which is now running.</summary>
        internal static NativeCall Innermost
        {
            get
            {
                NativeCall call = s_outermost!;
                while (call._inner is { _isActive: true }) call = call._inner;
                return call;
            }
        }

        /// <summary>Whether a callback has thrown. No other is run after that.</summary>
        internal bool HasFailed => _failure is not null;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal static NativeCall Begin()
        {
            NativeCall call = Idle();
            call._isActive = true;
            return call;
        }

        /// <summary>Ends the call, and lets go of all that it was given.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        [SuppressMessage("Usage", "CA1816", Justification = "The next call uses its memory.")]
        public void Dispose()
        {
            ReleaseClaims();
            if (_used != 0) ReleaseMemory();
            if (_hasCallbacks) ReleaseCallbacks();
            _isActive = false;
        }

        /// <summary>Throws what a callback threw, or else the error that C reported.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal void Check(int status)
        {
            if (status != Native.Ok || HasFailed) Throw(status);
        }

        /// <summary>
        /// As <see cref="Check"/>, for a call that gives a list. If the list did not fit, this
        /// makes room for it and asks for the call again.
        /// </summary>
        internal bool MustRepeat<T>(int status, ref Items<T> results, nuint count)
            where T : unmanaged
        {
            bool isShort = status == Native.ShortBuffer;
            Check(isShort ? Native.Ok : status);
            results = isShort ? Allocate<T>((long)count) : new(results.Start, count);
            return isShort;
        }

        /// <summary>
        /// Passes on the status of a call after which C points to the objects and callbacks that it
        /// was given, in place of those that it had in that slot.
        /// </summary>
        internal int Keeping(int status, NativeObject keeper, int slot)
        {
            if (status is not (Native.Ok or Native.ShortBuffer)) return status;
            if (keeper.Kept is null && _claimCount == 1 && !_hasCallbacks) return status;
            keeper.Kept ??= new Kept();
            keeper.Kept.Clear(slot);
            foreach (Claim claim in _claims.AsSpan(0, _claimCount))
            {
                if (claim.Object!.Writer != _id) keeper.Kept.Add(slot, claim.Object);
            }
            _callbacks.CopyTo(keeper.Kept.Callbacks, 0);
            keeper.Kept.HasFailed = false;
            return status;
        }

        /// <summary>Notes a delegate, and gives the function that C is to call for it.</summary>
        internal IntPtr Register(int slot, Delegate? callback, IntPtr entry)
        {
            if (callback is null) return IntPtr.Zero;
            _callbacks[slot] = callback;
            _hasCallbacks = true;
            return entry;
        }

        /// <summary>The delegate of this call, or the one that its object kept from another.</summary>
        internal T Registered<T>(int slot) where T : Delegate =>
            (T)(_callbacks[slot] ?? _claims[0].Object!.Kept!.Callbacks[slot]!);

        /// <summary>Holds a callback's exception, which must not unwind through C.</summary>
        internal void Fail(Exception error)
        {
            _failure = ExceptionDispatchInfo.Capture(error);
            _hasCallbacks = true;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static NativeCall Idle() => s_outermost is { _isActive: false } call ? call : FirstIdle();

        private static NativeCall FirstIdle()
        {
            NativeCall call = s_outermost ??= new NativeCall();
            while (call._isActive) call = call._inner ??= new NativeCall();
            return call;
        }

        private void Throw(int status)
        {
            if (_failure is null) throw Native.ErrorOf(status);
            if (_claims[0].Object is { Kept: { } kept } keeper && keeper.Writer == _id)
            {
                kept.HasFailed = true;
            }
            _failure.Throw();
        }

        private void ReleaseCallbacks()
        {
            Array.Clear(_callbacks, 0, _callbacks.Length);
            _failure = null;
            _hasCallbacks = false;
        }
    }
}

#nullable enable
using System;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Threading;

namespace Gridwend.Interop
{
    // Any number of calls may read an object, or one may change it. A call that breaks this rule
    // throws before it reaches C. To use an object is also to read its home and what it keeps.
    //
    // These are hazard pointers (Michael, 2004). A call lists its objects where others can see
    // them, and then looks for a writer's mark on each. A writer sets its mark, and then looks
    // through the others' lists. Each has a fence between its two steps, so of two that overlap at
    // least one sees the other. A reader writes no shared memory, so readers never slow each other.
    internal sealed unsafe partial class NativeCall
    {
        private static readonly object s_enrolment = new();
        private static NativeCall[] s_all = Array.Empty<NativeCall>();
        private static int s_lastId;

        private readonly Thread _thread = Thread.CurrentThread;
        private readonly int _id;

        // Other threads read this up to the first null, and there always is one.
        private Claim[] _claims = new Claim[8];
        private int _claimCount;

        private NativeCall()
        {
            lock (s_enrolment)
            {
                _id = ++s_lastId;
                NativeCall[] all = s_all.Where(call => call._thread.IsAlive).Append(this).ToArray();
                Volatile.Write(ref s_all, all);
            }
        }

        /// <summary>Whether any call on any thread has been given the object.</summary>
        internal static bool IsInUse(NativeObject target)
        {
            foreach (NativeCall call in Volatile.Read(ref s_all))
            {
                Claim[] claims = Volatile.Read(ref call._claims);
                for (int i = 0; claims[i].Object is { } each; i++)
                {
                    if (each == target) return true;
                }
            }
            return false;
        }

        /// <summary>
        /// The short way in, for a call that reads one object, takes no memory and runs no callback.
        /// Nothing can throw before <see cref="EndBriefly"/>, so it needs no <c>finally</c>.
        /// </summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal static NativeCall BeginBriefly(NativeObject target)
        {
            NativeCall call = Idle();
            call._claims[0].Object = target;
            Interlocked.MemoryBarrier();
            if (!target.IsPlainlyReadable) call.CheckBriefUse(target);
            return call;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal void EndBriefly(int status)
        {
            Volatile.Write(ref _claims[0].Object, null);
            if (status != Native.Ok) throw Native.ErrorOf(status);
        }

        internal IntPtr Read(NativeObject? target, string name = "this")
        {
            Announce(Arguments.Required(target, name));
            Interlocked.MemoryBarrier();
            if (!target!.IsPlainlyReadable) CheckUse(target);
            return target.Pointer;
        }

        internal IntPtr ReadIfAny(NativeObject? target, string name) =>
            target is null ? IntPtr.Zero : Read(target, name);

        internal IntPtr* ReadEach<T>(ReadOnlySpan<T?> targets, string name) where T : NativeObject
        {
            IntPtr* pointers = Allocate<IntPtr>(targets.Length).Start;
            for (int i = 0; i < targets.Length; i++)
            {
                pointers[i] = ReadIfAny(targets.Readable()[i], name);
            }
            return pointers;
        }

        internal IntPtr Write(NativeObject? target, string name = "this")
        {
            IntPtr pointer = Mark(Arguments.Required(target, name));
            CheckOtherCalls();
            return pointer;
        }

        internal IntPtr* WriteEach<T>(ReadOnlySpan<T> targets, string name) where T : NativeObject
        {
            IntPtr* pointers = Allocate<IntPtr>(targets.Length).Start;
            for (int i = 0; i < targets.Length; i++)
            {
                pointers[i] = Mark(Arguments.Required(targets.Readable()[i], name));
            }
            CheckOtherCalls();
            return pointers;
        }

        /// <summary>The first object in one list that is being changed and that the other keeps.</summary>
        private static NativeObject? KeptAndWritten(Claim[] keepers, Claim[] writers)
        {
            for (int i = 0; keepers[i].Object is { } keeper; i++)
            {
                if (keeper.Kept is not { } kept) continue;
                for (int j = 0; writers[j].Object is { } written; j++)
                {
                    if (written.Writer != 0 && kept.Contains(written)) return written;
                }
            }
            return null;
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private void Announce(NativeObject target)
        {
            if (_claimCount + 1 == _claims.Length) GrowClaims();
            _claims[_claimCount++].Object = target;
        }

        private void GrowClaims()
        {
            var claims = new Claim[2 * _claims.Length];
            _claims.CopyTo(claims, 0);
            Volatile.Write(ref _claims, claims);
        }

        private IntPtr Mark(NativeObject target)
        {
            MarkOne(target);
            if (target.Home != target && target.EditsHome) MarkOne(target.Home);
            CheckMarks(target);
            target.Version++;
            return target.Pointer;
        }

        private void MarkOne(NativeObject target)
        {
            Announce(target);
            int writer = Interlocked.CompareExchange(ref target.Writer, _id, 0);
            if (writer != 0 && writer != _id) throw new BusyException(target);
        }

        private void CheckBriefUse(NativeObject target)
        {
            try
            {
                CheckUse(target);
            }
            catch
            {
                EndBriefly(Native.Ok);
                throw;
            }
        }

        private void CheckUse(NativeObject target)
        {
            CheckMarks(target);
            if (target.Kept is not null) CheckOtherCalls();
        }

        private void CheckMarks(NativeObject target)
        {
            if (target.IsDisposed) throw target.DisposedError();
            if (IsAnothers(target)) throw new BusyException(target);
            if (IsAnothers(target.Home)) throw new BusyException(target.Home);
        }

        private bool IsAnothers(NativeObject target)
        {
            int writer = Volatile.Read(ref target.Writer);
            return writer != 0 && writer != _id;
        }

        private void CheckOtherCalls()
        {
            foreach (NativeCall other in Volatile.Read(ref s_all))
            {
                Claim[] theirs = Volatile.Read(ref other._claims);
                if (other == this || theirs[0].Object is null) continue;
                for (int i = 0; theirs[i].Object is { } used; i++)
                {
                    if (used.Writer == _id) throw new BusyException(used);
                    if (used.Home.Writer == _id) throw new BusyException(used.Home);
                }
                NativeObject? kept = KeptAndWritten(_claims, theirs) ?? KeptAndWritten(theirs, _claims);
                if (kept is not null) throw new BusyException(kept);
            }
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private void ReleaseClaims()
        {
            while (_claimCount > 0)
            {
                ref NativeObject? claimed = ref _claims[--_claimCount].Object;
                if (claimed!.Writer == _id) Volatile.Write(ref claimed.Writer, 0);
                Volatile.Write(ref claimed, null);
            }
        }

        // A store into an array of structs needs no check of its type.
        private struct Claim
        {
            internal NativeObject? Object;
        }
    }
}

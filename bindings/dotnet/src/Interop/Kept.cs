#nullable enable
using System;
using System.Collections.Generic;

namespace Gridwend.Interop
{
    /// <summary>
    /// What an object goes on using after the call that gave it: the fields that a crowd follows,
    /// or the layers and callbacks of a search. A slot is an agent's place, or 0 for a query.
    /// </summary>
    /// <remarks>Only the object's writer changes this, but any thread may ask what it holds.</remarks>
    internal sealed class Kept
    {
        private readonly List<List<NativeObject>?> _slots = new();
        private readonly HashSet<NativeObject> _forLife = new();
        private readonly Dictionary<NativeObject, int> _counts = new();
        private volatile NativeObject? _homeOfFields;

        internal Delegate?[] Callbacks { get; } = new Delegate?[Interop.Callbacks.Count];

        /// <summary>Whether a callback threw in the last query, so that its answers are wrong.</summary>
        internal bool HasFailed { get; set; }

        internal bool Contains(NativeObject part)
        {
            if (part is Field && part.Home == _homeOfFields) return true;
            lock (_counts) return _counts.ContainsKey(part);
        }

        internal void Clear(int slot)
        {
            if (slot >= _slots.Count || _slots[slot] is not { } parts) return;
            foreach (NativeObject part in parts) Count(part, -1);
            parts.Clear();
        }

        internal void Add(int slot, NativeObject part)
        {
            while (_slots.Count <= slot) _slots.Add(null);
            (_slots[slot] ??= new List<NativeObject>(1)).Add(part);
            Count(part, 1);
        }

        internal void AddForLife(NativeObject part)
        {
            if (_forLife.Add(part)) Count(part, 1);
        }

        /// <summary>
        /// A copy from another world follows fields of its own world in place of the original's,
        /// and C does not say which.
        /// </summary>
        internal void KeepEveryFieldOf(NativeObject home) => _homeOfFields = home;

        internal void CopyFrom(Kept? other)
        {
            if (other == this) return;
            for (int slot = 0; slot < _slots.Count; slot++) Clear(slot);
            _homeOfFields = other?._homeOfFields;
            if (other is null) return;
            for (int slot = 0; slot < other._slots.Count; slot++)
            {
                if (other._slots[slot] is not { } parts) continue;
                foreach (NativeObject part in parts) Add(slot, part);
            }
            foreach (NativeObject part in other._forLife) AddForLife(part);
        }

        private void Count(NativeObject part, int change)
        {
            lock (_counts)
            {
                int count = _counts.GetValueOrDefault(part) + change;
                if (count == 0) _counts.Remove(part);
                else _counts[part] = count;
            }
        }
    }
}

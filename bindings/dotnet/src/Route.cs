#nullable enable
using System;
using System.Collections;
using System.Collections.Generic;
using System.Threading;
using Gridwend.Interop;

namespace Gridwend
{
    public sealed unsafe partial class Route : IEnumerable<Cell>
    {
        private readonly object _copying = new();

        // The cells and then the waypoints, as they were at that version.
        private Cell[] _copy = Array.Empty<Cell>();
        private int _cellCount;
        private int _waypointCount;
        private long _copiedVersion;

        /// <summary>
        /// Every cell, both ends included; empty if there is no route. The segment holds until the
        /// route is filled again.
        /// </summary>
        public ArraySegment<Cell> Cells => new(CurrentCopy(), 0, _cellCount);

        /// <summary>Some of <see cref="Cells"/>, if they were asked for.</summary>
        public ArraySegment<Cell> Waypoints => new(CurrentCopy(), _cellCount, _waypointCount);

        /// <summary>Goes through <see cref="Cells"/>.</summary>
        public ArraySegment<Cell>.Enumerator GetEnumerator() => Cells.GetEnumerator();

        IEnumerator<Cell> IEnumerable<Cell>.GetEnumerator() => GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        private Cell[] CurrentCopy()
        {
            if (IsDisposed) throw DisposedError();
            if (Volatile.Read(ref _copiedVersion) == Version) return _copy;
            using NativeCall call = NativeCall.Begin();
            IntPtr path = call.Read(this);
            lock (_copying)
            {
                Native.gw_path_info info;
                call.Check(Native.gw_path_get_info(path, &info));
                (_cellCount, _waypointCount) = ((int)info.cell_count, (int)info.waypoint_count);
                int length = _cellCount + _waypointCount;
                if (_copy.Length < length) _copy = new Cell[Math.Max(length, 2 * _copy.Length)];
                fixed (Cell* cells = _copy)
                {
                    nuint count;
                    call.Check(Native.gw_path_cells(path, cells, info.cell_count, &count));
                    call.Check(Native.gw_path_waypoints(path, cells + count, info.waypoint_count, &count));
                }
                Volatile.Write(ref _copiedVersion, Version);
                return _copy;
            }
        }
    }
}

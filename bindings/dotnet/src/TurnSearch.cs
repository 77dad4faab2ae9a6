#nullable enable
using System;
using System.Collections;
using System.Collections.Generic;

namespace Gridwend
{
    public sealed partial class TurnSearch
    {
        private int _explorations;

        /// <summary>
        /// The start, and then every tile where the unit can stop, in order of cost. The search
        /// goes only as far as the loop reads, or as <see cref="ReadSlice"/> is told to.
        /// </summary>
        public TurnTiles Explore(in Unit unit, in TurnOptions options = default)
        {
            ExploreInC(unit, options);
            return new TurnTiles(this, ++_explorations);
        }

        internal TurnPosition? NextTile(int exploration)
        {
            if (exploration != _explorations)
            {
                throw new InvalidArgumentException("a later query has replaced these tiles");
            }
            Span<TurnPosition> tile = stackalloc TurnPosition[1];
            return ReadTilesInC(tile) == 1 ? tile[0] : null;
        }
    }

    /// <summary>The tiles of <see cref="TurnSearch.Explore"/>. Each can be read once.</summary>
    public struct TurnTiles : IEnumerable<TurnPosition>, IEnumerator<TurnPosition>
    {
        private readonly TurnSearch? _search;
        private readonly int _exploration;

        internal TurnTiles(TurnSearch search, int exploration) =>
            (_search, _exploration, Current) = (search, exploration, default);

        /// <inheritdoc/>
        public TurnPosition Current { get; private set; }

        readonly object IEnumerator.Current => Current;

        /// <inheritdoc cref="IEnumerable{T}.GetEnumerator"/>
        public readonly TurnTiles GetEnumerator() => this;

        /// <inheritdoc/>
        public bool MoveNext()
        {
            TurnPosition? tile = _search?.NextTile(_exploration);
            Current = tile.GetValueOrDefault();
            return tile.HasValue;
        }

        /// <summary>It does nothing, so a later loop goes on where this one stopped.</summary>
        public readonly void Dispose()
        {
        }

        readonly IEnumerator<TurnPosition> IEnumerable<TurnPosition>.GetEnumerator() => this;

        readonly IEnumerator IEnumerable.GetEnumerator() => this;

        readonly void IEnumerator.Reset() => throw new NotSupportedException();
    }
}

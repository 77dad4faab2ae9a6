#nullable enable
using System.Collections.Generic;

namespace Gridwend
{
    public sealed partial class Finder
    {
        /// <summary>A cheapest route, or why there is none.</summary>
        public Route Find(Cell from, Cell to, in PathOptions options = default) =>
            Find(from, new Destination(to), options);

        /// <inheritdoc cref="Find(Cell, Cell, in PathOptions)"/>
        public Route Find(Cell from, in Destination to, in PathOptions options = default)
        {
            var route = new Route();
            Find(from, to, route, options);
            return route;
        }

        /// <summary>Find a cheapest route into <paramref name="route"/>, with no garbage.</summary>
        public void Find(Cell from, Cell to, Route route, in PathOptions options = default) =>
            Find(new PathQuery(from, to), route, options);

        /// <inheritdoc cref="Find(Cell, Cell, Route, in PathOptions)"/>
        public void Find(Cell from, in Destination to, Route route, in PathOptions options = default) =>
            Find(new PathQuery(from, to), route, options);

        /// <summary>A cheapest route to any of the goals. The route's <c>Goal</c> says which.</summary>
        public Route FindNearest(Cell from, GoalSet goals, in PathOptions options = default)
        {
            var route = new Route();
            FindNearest(from, goals, route, options);
            return route;
        }

        /// <summary>The index of the first cell that edits have cut off; null if the route is whole.</summary>
        public int? FirstBrokenStep(Route route) =>
            FirstBrokenStepInC(route) is >= 0 and long index ? (int)index : null;
    }

    public partial struct Destination
    {
        /// <summary>The cheapest to reach of some cells.</summary>
        public static Destination AnyOf(IReadOnlyList<Cell> goals) =>
            new(default, DestinationKind.AnyOf, goals: goals);

        /// <summary>Any cell beside the target.</summary>
        public static Destination NextTo(Cell target) => new(target, DestinationKind.NextTo);

        /// <summary>Any cell at most so many moves from the target, walls ignored.</summary>
        public static Destination Within(Cell target, int radius) =>
            new(target, DestinationKind.Within, radius);

        /// <summary>That cell itself.</summary>
        public static implicit operator Destination(Cell goal) => new(goal);
    }

    public partial struct PathQuery
    {
        /// <summary>From a cell to any kind of destination.</summary>
        public PathQuery(Cell from, in Destination to) : this(from, to.To, to.Kind, to.Radius, to.Goals)
        {
        }
    }
}

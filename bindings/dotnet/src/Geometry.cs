#nullable enable

namespace Gridwend
{
    /// <summary>Shapes and distances on a grid with no walls.</summary>
    public readonly partial struct Geometry
    {
        /// <summary>With bounds, shapes cross their seams and stop at their other edges.</summary>
        public Geometry(Grid grid, Rect? bounds = null) => (Grid, Bounds) = (grid, bounds);

        /// <summary>The kind of grid.</summary>
        public Grid Grid { get; }

        /// <summary>The map's rectangle, or null if it is endless.</summary>
        public Rect? Bounds { get; }

        /// <summary>The cells at exactly the radius, clockwise.</summary>
        public Cell[] Ring(Cell centre, int radius) => Shape(Gridwend.Shape.Ring, centre, radius);

        /// <summary>The rings from 0 to the radius, in order.</summary>
        public Cell[] Spiral(Cell centre, int radius) => Shape(Gridwend.Shape.Spiral, centre, radius);

        /// <summary>The cells within the radius, row by row.</summary>
        public Cell[] Range(Cell centre, int radius) => Shape(Gridwend.Shape.Range, centre, radius);
    }

    /// <summary>Converts between cells and pixels.</summary>
    public readonly partial struct Projection
    {
        /// <summary>For a grid whose tiles are drawn so.</summary>
        public Projection(Grid grid, TileShape tile) => (Grid, Tile) = (grid, tile);

        /// <summary>The kind of grid.</summary>
        public Grid Grid { get; }

        /// <summary>How a tile is drawn.</summary>
        public TileShape Tile { get; }
    }
}

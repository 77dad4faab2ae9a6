#nullable enable
using System;
using Gridwend.Interop;

namespace Gridwend
{
    public sealed unsafe partial class World
    {
        /// <summary>A world of one floor, from its terrain as [y, x]. 0 is a wall.</summary>
        public static World FromArray(ushort[,] terrain, in WorldOptions options = default)
        {
            Arguments.Required(terrain, nameof(terrain));
            fixed (ushort* first = terrain)
            {
                var rows = new ReadOnlySpan<ushort>(first, terrain.Length);
                return new World(terrain.GetLength(1), terrain.GetLength(0), rows, options);
            }
        }

        /// <inheritdoc cref="FromArray(ushort[,], in WorldOptions)"/>
        public static World FromArray(int[,] terrain, in WorldOptions options = default) =>
            FromArray(terrain, static number => number, options);

        /// <inheritdoc cref="FromArray(ushort[,], in WorldOptions)"/>
        public static World FromArray(byte[,] terrain, in WorldOptions options = default) =>
            FromArray(terrain, static number => number, options);

        /// <summary>A world of one floor, from whether each cell is open, as [y, x].</summary>
        public static World FromArray(bool[,] isOpen, in WorldOptions options = default) =>
            FromArray(isOpen, static open => open ? 1 : 0, options);

        /// <summary>A world of one floor, from the game's own tiles as [y, x].</summary>
        public static World FromArray<TTile>(
            TTile[,] tiles, Func<TTile, int> terrainOf, in WorldOptions options = default)
        {
            Arguments.Required(terrainOf, nameof(terrainOf));
            int height = Arguments.Required(tiles, nameof(tiles)).GetLength(0);
            int width = tiles.GetLength(1);
            var rows = new ushort[tiles.Length];
            for (int y = 0; y < height; y++)
            {
                for (int x = 0; x < width; x++)
                {
                    int terrain = terrainOf(tiles[y, x]);
                    rows[(y * width) + x] = terrain is >= 0 and <= ushort.MaxValue
                        ? (ushort)terrain
                        : throw new InvalidArgumentException(FormattableString.Invariant(
                            $"the terrain at ({x},{y}) is {terrain}, which is not between 0 and 65535"));
                }
            }
            return new World(width, height, rows, options);
        }

        /// <summary>A copy of a floor's terrain, as [y, x].</summary>
        public ushort[,] ToArray(int floor = 0)
        {
            Rect bounds = Bounds(floor);
            var terrain = new ushort[bounds.Height, bounds.Width];
            CopyTerrain(bounds, terrain, floor);
            return terrain;
        }
    }
}

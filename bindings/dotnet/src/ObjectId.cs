#nullable enable

namespace Gridwend
{
    public readonly partial struct ObjectId
    {
        /// <summary>Of a point of a <see cref="KdTree"/>: its place in the tree's list.</summary>
        public int Index => unchecked((int)Value);
    }
}

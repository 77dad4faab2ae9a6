#nullable enable
using System;

namespace Gridwend
{
    public sealed partial class Crowd
    {
        /// <summary>Where the agent stands; null if it is off the map.</summary>
        public Cell? Cell(AgentId id) => Agent(id, out _);

        /// <inheritdoc cref="SendGroup(ReadOnlySpan{AgentId}, in Destination)"/>
        public void SendGroup(ReadOnlySpan<AgentId> ids, Cell goal) => SendGroup(ids, new Destination(goal));
    }
}

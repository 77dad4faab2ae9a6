using System;
using Gridwend;

using World world = World.FromArray(new[,]
{
    { 1, 1, 1, 0, 1, 1, 1, 1 }, // 0 is a wall, and another number is the cost of entering.
    { 1, 0, 1, 0, 1, 0, 0, 1 },
    { 1, 0, 1, 1, 1, 0, 1, 1 },
});

using var finder = new Finder(world);
using Route route = finder.Find((0, 2), (7, 2)); // Cells are (x, y).
Console.WriteLine($"{route.Status}: {route.Cells.Count} cells");

using var hunt = new Field(world);
hunt.Compute((7, 2));        // The cost from every cell to the goal.
world.SetTerrain((5, 2), 1); // A door opens.
hunt.Update();               // Only what that changed is redone.
if (hunt.Next((4, 2)) is Cell step)
{
    Console.WriteLine($"now {hunt.Cost((0, 2)) / world.Steps(1)} steps, by way of {step}");
}

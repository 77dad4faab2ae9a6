#nullable enable
using System.Text;
using Gridwend.Interop;

namespace Gridwend
{
    /// <summary>The functions and constants that belong to no class.</summary>
    public static partial class Gw
    {
        /// <summary>In an array of costs: there is no route.</summary>
        public const int NoWay = int.MaxValue;

        /// <summary>The version of the native library, such as "0.1.0".</summary>
        public static string Version => Native.ToText(Native.gw_version());

        /// <summary>The native memory that the library holds, which the garbage collector cannot see.</summary>
        public static long AllocatedBytes => (long)Native.gw_allocated_bytes();

        /// <summary>Read a map from its text. Messages call it <paramref name="name"/>.</summary>
        public static MapFile ParseMap(
            string text, in MapOptions options = default, string name = "the map") =>
            ReadMap(name, Encoding.UTF8.GetBytes(Arguments.Required(text, nameof(text))), options);
    }
}

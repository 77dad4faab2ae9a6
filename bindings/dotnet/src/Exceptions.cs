#nullable enable
using System;

namespace Gridwend
{
    /// <summary>The library has refused a call, and nothing has changed.</summary>
    public partial class GridwendException : Exception
    {
        private protected GridwendException(ErrorCode code, string message) : base(message) =>
            Code = code;

        /// <summary>The kind of mistake. Each has a class of its own too.</summary>
        public ErrorCode Code { get; }
    }

    /// <summary>
    /// Two calls needed one object at once, and one of them would change it. The call that throws
    /// this has done nothing.
    /// </summary>
    public sealed class BusyException : InvalidOperationException
    {
        internal BusyException(NativeObject target)
            : base($"The {target.GetType().Name} is in use on another thread, or by the call that "
                + "is running this callback, and one of the two would change it.")
        {
        }
    }
}

"""What gridwend raises. The message names the cause and the place, and nothing has changed."""


class Error(Exception):
    """The base of them all. "No route" is an answer, not an error."""


class OutOfBoundsError(Error, IndexError, ValueError):
    """A cell or floor that the map does not have."""


class StaleIdError(Error, LookupError, ValueError):
    """An id that was removed, or is from another owner."""


class TooLargeError(Error, ValueError):
    """Input past a stated limit."""


class CostOverflowError(Error, OverflowError):
    """A sum of costs that does not fit in 32 bits."""


class InvalidArgumentError(Error, ValueError):
    """A value that makes no sense for the call."""


class WrongTypeError(Error, TypeError):
    """An argument of the wrong type or form."""


class FormatError(Error, ValueError):
    """Text or a file that does not follow its format."""


class FileError(Error, OSError):
    """A file that cannot be read or written."""


class OutOfMemoryError(Error, MemoryError):
    """The library could not get the memory that a call needs."""


class BusyError(Error, RuntimeError):
    """A callback tried to change what a running call uses, or to use what it changes."""

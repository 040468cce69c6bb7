"""Every error that opgen raises: each is an `OpgenError` and the built-in that Python users would expect."""


class OpgenError(Exception):
    """Base of every error that opgen raises on purpose."""


class ArgumentError(OpgenError, ValueError):
    """A value that the callee cannot take."""


class ArgumentTypeError(OpgenError, TypeError):
    """An argument of the wrong kind, or a tensor of the wrong dtype."""


class ShapeError(OpgenError, ValueError, RuntimeError):
    """Sizes that do not fit. NumPy users catch `ValueError` here, and PyTorch users `RuntimeError`."""


class OutOfRangeError(OpgenError, IndexError):
    """An index, a label or an axis outside its range."""


class StateError(OpgenError, RuntimeError):
    """A call that is not allowed at this moment."""


class UnsupportedError(OpgenError, NotImplementedError):
    """Something that opgen, or this device, does not do."""


class DeviceError(OpgenError, RuntimeError):
    """A device that cannot be found, opened or used."""


class OutOfMemoryError(DeviceError, MemoryError):
    """An allocation that the device refused."""


class FormatError(OpgenError, ValueError):
    """A file whose content is damaged or of another kind."""


class FileError(OpgenError, OSError):
    """A file or folder that cannot be read or written."""


class MissingFileError(FileError, FileNotFoundError):
    """A file or folder that does not exist."""


class InternalError(OpgenError, RuntimeError):
    """A fault in opgen itself."""

    def __init__(self, message: str) -> None:
        super().__init__(f"{message}\nThis is a bug in opgen, not in your program. Please report it.")


class MemberNameError(OpgenError, KeyError):
    """A name that a module cannot give to a parameter, a buffer or a child."""


class MissingAttributeError(OpgenError, AttributeError):
    """A member that a module does not have."""


class MissingExtraError(OpgenError, ImportError):
    """An optional package that is not installed."""


class AnomalyError(OpgenError, FloatingPointError, RuntimeError):
    """A NaN or an infinity that `detect_anomaly` has found."""

"""Recording a whole step, so that it is compiled as one program and replayed without its Python."""

from opgen.runtime.capture.captured import Captured, CaptureWarning, capture

__all__ = ["CaptureWarning", "Captured", "capture"]

"""Writing a trained model as ONNX, for inference elsewhere."""

from opgen.runtime.onnx.tracing import export

__all__ = ["export"]

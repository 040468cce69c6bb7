"""The op language: `load_ops` reads and checks it, and `instantiate` gives an op's statements for one call."""

from opgen.compiler.language.call import instantiate
from opgen.compiler.language.loading import load_ops
from opgen.compiler.language.op import Op, TensorType
from opgen.compiler.language.source import Source, SourceError, read_source

__all__ = ["Op", "Source", "SourceError", "TensorType", "instantiate", "load_ops", "read_source"]

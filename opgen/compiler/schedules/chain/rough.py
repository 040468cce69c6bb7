"""Cheaper spellings on NVIDIA, for weights that tensor cores round anyway."""

from __future__ import annotations

import math

from opgen.compiler.codegen.code import Code
from opgen.compiler.codegen.spelling import width_of
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import Call

# The exponential is off by about as much as rounding its argument would make it.
HELPERS = {
    "exp": f"""float og_rough_exp(float x) {{
    float y; asm("ex2.approx.ftz.f32 %0, %1;" : "=f"(y) : "f"(x * {math.log2(math.e):.9f}f)); return y;
}}""",
    "max": """float og_rough_max(float a, float b) {
    float y; asm("max.NaN.f32 %0, %1, %2;" : "=f"(y) : "f"(a), "f"(b)); return y;
}""",
}


class RoughCode(Code):
    def _call(self, expr: Call) -> str:
        if expr.name not in HELPERS or expr.dtype is not DType.float32 or width_of(expr) > 1:
            return super()._call(expr)
        self.helpers[f"og_rough_{expr.name}"] = HELPERS[expr.name]
        return f"og_rough_{expr.name}({', '.join(self.as_type(arg, 'float', 1) for arg in expr.args)})"

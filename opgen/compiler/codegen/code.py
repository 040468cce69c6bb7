"""Writes expressions and stores. Each node is computed once in a scope."""

from __future__ import annotations

import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext

from opgen.compiler.codegen import folds, memory, spelling
from opgen.compiler.codegen.kernel import Parameter
from opgen.compiler.codegen.spelling import base_type, vector, width_of
from opgen.compiler.codegen.writer import Writer
from opgen.compiler.ir import affine
from opgen.compiler.ir.builtins import BUILTINS
from opgen.compiler.ir.dtypes import DType
from opgen.compiler.ir.nodes import TRUE, Affine, Call, Cast, Const, Expr, Index, Load, Reduce, Scalar, Select
from opgen.compiler.ir.statements import Assign, Check, Statement, expressions
from opgen.errors import InternalError


class Code(Writer):
    def value(self, expr: Expr) -> str:
        """A name or a literal that holds the expression, in its own type and width."""
        if isinstance(expr, Const):
            return self.number(expr.value, base_type(expr))
        if isinstance(expr, Scalar):
            self.parameters[expr] = Parameter(expr.name, base_type(expr), "scalar", expr)
            return expr.name
        if expr not in self.known:
            if isinstance(expr, Reduce):
                folds.serially(self, [expr])
            else:
                text = self._spell(expr)
                self.known[expr] = text if text.isidentifier() else self.let(self.type_of(expr), text)
        return self.known[expr]

    def adopt(self, name: str, dtype: DType, width: int = 1) -> Expr:
        """An expression that stands for a C variable of the schedule's own. An integer one is a `long`."""
        node = Call(self.name("variable"), (spelling.lane(width),) if width > 1 else (), dtype)
        self.known[node] = name
        return node

    @staticmethod
    def type_of(expr: Expr) -> str:
        return vector(base_type(expr), width_of(expr))

    def as_type(self, expr: Expr, base: str, width: int) -> str:
        """The value converted and spread to `width` lanes."""
        if isinstance(expr, Const) and (base == "long" or base_type(expr) == base) and expr.dtype is not DType.bool:
            return self.convert(self.number(expr.value, base), base, base, 1, width)
        text, own = self.value(expr), width_of(expr)
        if expr.dtype is DType.bool and own < width:
            text = f"(-{text})"
        return self.convert(text, base_type(expr), base, own, width)

    @contextmanager
    def when(self, condition: Expr) -> Iterator[None]:
        with nullcontext() if condition is TRUE else self.block(f"if ({self.value(condition)})"):
            yield

    def ready(self, expr: Expr) -> bool:
        return all(index in self.known or index is spelling.lane(index.extent) for index in expr.free)

    def invariants(self, roots: Iterable[Expr]) -> list[Expr]:
        """The largest parts that can be computed here and have not been."""
        found, seen, stack = [], set(), list(roots)[::-1]
        while stack:
            node = stack.pop()
            if node in seen or node in self.known or not node.children:
                continue
            seen.add(node)
            if self.ready(node):
                found.append(node)
            else:
                # A vector's position and guard are taken apart where it is read, not computed as they stand.
                parts = [part for part in node.children if not (isinstance(node, Load) and width_of(part) > 1)]
                stack.extend(reversed(parts))
        return found

    def hoist(self, roots: Iterable[Expr]) -> None:
        """Computes now whatever an inner loop would only repeat."""
        found = self.invariants(roots)
        folds.all_serially(self, found)
        for node in found:
            if width_of(node) == 1 or node.dtype.kind == "float":
                self.value(node)

    def store_all(self, stores: Sequence[Statement]) -> None:
        """Stores at one point, after all their reads."""
        folds.all_serially(self, [expr for store in stores for expr in expressions(store)])
        for store in stores:
            self.value(store.value)
        for store in stores:
            if isinstance(store, Check):
                self._check(store)
            else:
                memory.store(
                    self, store.target, store.at[0], store.value, store.where if isinstance(store, Assign) else TRUE
                )

    def _check(self, check: Check) -> None:
        code = zlib.crc32(check.message.encode()) | 1
        self.declare_fault(code, check.message)
        value = self.as_type(check.value, "long", 1)
        self.line(
            f"if (!{self.value(check.holds)}) {{ faults[0] = {self.argument(code, 'long')}; faults[1] = {value}; }}"
        )

    def _spell(self, expr: Expr) -> str:
        base, width = base_type(expr), width_of(expr)
        match expr:
            case Index() if width > 1:
                return f"(int{width})({', '.join(map(str, range(width)))})"
            case Affine():
                return self._affine(expr)
            case Load():
                return memory.load(self, expr)
            case Select(condition, then, otherwise):
                test = self.value(condition)
                if width_of(condition) > 1 and base in ("long", "double"):
                    test = self.convert(test, "int", "long", width, width)
                return f"{test} ? {self.as_type(then, base, width)} : {self.as_type(otherwise, base, width)}"
            case Cast():
                return self._cast(expr)
            case Call():
                return self._call(expr)
        raise InternalError(f"{expr} has no value in this kernel.")

    def _affine(self, expr: Affine) -> str:
        base, text = base_type(expr), ""
        for term, step in expr.terms:
            part = self.as_type(term, base, width_of(term))
            text += f" {'+-'[step < 0]} {part}" + (f" * {self.stride(term, abs(step), base)}" if abs(step) != 1 else "")
        if expr.constant:
            text += f" + {self.number(expr.constant, base)}"
        return text.removeprefix(" + ").strip()

    def _wrapped(self, expr: Expr, width: int) -> str:
        """A sum in unsigned arithmetic. C takes it that a signed one never overflows, and divides or compares so."""
        (terms, constant), own = affine.split(expr), vector("long", width)
        pairs = ((self.as_type(term, "long", width), self.number(step, "long")) for term, step in terms.items())
        parts = [f"as_u{own}({term}) * (ulong){step}" for term, step in pairs]
        return self.let(own, f"as_{own}({' + '.join(parts)} + (ulong){self.number(constant, 'long')})")

    def _cast(self, expr: Cast) -> str:
        value, to, width = expr.value, expr.to, width_of(expr)
        text, source, base = self.value(value), base_type(value), base_type(expr)
        if to is DType.bool:
            return self.convert(f"({text} != ({vector(source, width)})0)", _mask(source, width), "int", width, width)
        if value.dtype is DType.bool and width > 1:
            text = f"(-{text})"
        if to.kind == "int":
            if value.dtype.kind == "float":
                by_int = width > 1 and self.target.kind == "cpu" and not self.target.on_mesa
                whole = self.helper("whole", source, width) if by_int else f"convert_{vector('long', width)}_sat"
                text, source = f"{whole}({text})", "long"
            stored = spelling.STORAGE[to]
            return self.convert(self.convert(text, source, stored, width, width), stored, base, width, width)
        text = self.convert(text, source, base, width, width)
        if to is DType.bfloat16:
            return memory.rounded_to_bfloat16(self, text, width)
        return f"{self.helper('float16', 'float', width)}({text})" if to is DType.float16 else text

    def _call(self, expr: Call) -> str:
        name, args, width = expr.name, expr.args, width_of(expr)
        kind, base = args[0].dtype.kind, base_type(args[0])
        if kind == "int" and (name in ("pow", "random_bits") or "long" in map(base_type, (*args, expr))):
            base = "long"
        if kind == "float" and name == "add" and (product := self._unspelled_product(args)) is not None:
            # Within one expression the compiler may fuse the two.
            other = args[0] if product is args[1] else args[1]
            first, second, third = (self.as_type(part, base, width) for part in (*product.args, other))
            return f"{first} * {second} + {third}"
        operands = [self._wrapped(a, width) if affine.may_wrap(a) else self.as_type(a, base, width) for a in args]
        template = BUILTINS[name].opencl[kind]
        if name == "mul" and kind == "int" and affine.interval(expr) == affine.ANY:
            template = "as_{T}(as_u{T}({0}) * as_u{T}({1}))"
        if name in ("sin", "cos") and self.on_intels_cpu_runtime:
            # It joins the sine and cosine of one value, and crashes if that value is itself one of a joined pair.
            template = template.replace("{0}", "copysign({0}, {0})")
        if kind == "int" and name in ("floordiv", "mod") and affine.interval(args[1])[0] > 0:
            template = self._division(name, args, base, width) or template
        if base == "float" and width > 1 and self.target.kind == "cpu":
            template = BUILTINS[name].on_cpu_vectors or template
        template = re.sub(r"og_(\w+)", lambda match: self.helper(match[1], base, width), template)
        text = template.format(*operands, T=vector(base, width))
        result = _mask(base, width) if BUILTINS[name].predicate else base
        if name in ("isnan", "isinf") and width == 1:
            return f"{text} != 0"
        return text if result == base_type(expr) else self.convert(f"({text})", result, base_type(expr), width, width)

    def _unspelled_product(self, args: Sequence[Expr]) -> Call | None:
        products = [arg for arg in args if isinstance(arg, Call) and arg.name == "mul" and arg not in self.known]
        return products[-1] if products else None

    @staticmethod
    def _division(name: str, args: Sequence[Expr], base: str, width: int) -> str | None:
        """A cheaper spelling for a positive divisor, if there is one."""
        symbol, divisor = "/" if name == "floordiv" else "%", args[1]
        if affine.interval(args[0])[0] >= 0:
            return f"({base})((u{base}){{0}} {symbol} (u{base}){{1}})" if width == 1 else f"{{0}} {symbol} {{1}}"
        if isinstance(divisor, Const) and int(divisor.value).bit_count() == 1:
            size = int(divisor.value)
            return f"{{0}} >> {size.bit_length() - 1}" if name == "floordiv" else f"{{0}} & ({base}){size - 1}"
        return None


def _mask(base: str, width: int) -> str:
    """The type that a comparison of such values has."""
    return "long" if width > 1 and base in ("long", "double") else "int"

"""Short rows for `against_torch.table`. Rows run in the long suite, but for those wrapped in `quick`."""

from dataclasses import replace

from support.against_torch import Input, case


class Calls:
    """`Calls("nn.functional").conv2d(x, w, stride=2)` is the row that makes that call under both libraries."""

    def __init__(self, module=""):
        self._path = module.split(".") if module else []

    def __getattr__(self, name):
        def row(*inputs, tolerance=None, **keywords):
            def run(lib, *values):
                for part in self._path:
                    lib = getattr(lib, part)
                return getattr(lib, name)(
                    *values[: len(inputs)], **dict(zip(keywords, values[len(inputs) :], strict=True))
                )

            plain = [f"{key}={value}" for key, value in keywords.items() if not isinstance(value, Input)]
            return case(" ".join([name, *plain]), run, *inputs, *keywords.values(), tolerance=tolerance, sweep=True)

        return row


def expression(text, *inputs, tolerance=None):
    """The row for Python text over `lib`, `F` and the inputs x, y and z. The result follows the last semicolon."""
    *statements, result = text.split("; ")

    def run(lib, *values):
        names = {"lib": lib, "F": lib.nn.functional, **dict(zip("xyz", values, strict=False))}
        exec("\n".join(statements), names)
        return eval(result, names)

    return case(text, run, *inputs, tolerance=tolerance, sweep=True)


def quick(*rows):
    return [replace(row, sweep=False) for row in rows]

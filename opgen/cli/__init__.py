"""The command line. Each command is the function `command` of a module here, imported only when it is asked for."""

from __future__ import annotations

import copy
import importlib
import os
import sys
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from opgen import __version__
from opgen.errors import OpgenError

COMMANDS = ("new", "build", "check", "show", "train", "eval", "tune", "profile", "devices", "doctor")


class _Commands(TyperGroup):
    """Loads commands lazily, gives each the `--device` option, and turns opgen's errors into messages."""

    def list_commands(self, ctx: Any) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        if cmd_name not in COMMANDS:
            return None
        module = importlib.import_module(f"{__name__}.{cmd_name}")
        single = typer.Typer(add_completion=False)
        single.command(cmd_name, context_settings=getattr(module, "CONTEXT_SETTINGS", None))(module.command)
        command = typer.main.get_command(single)
        if not any("--device" in parameter.opts for parameter in command.params):
            device = copy.copy(next(parameter for parameter in self.params if "--device" in parameter.opts))
            device.expose_value = False
            command.params.append(device)
        return command

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except OpgenError as error:
            print(error, file=sys.stderr)
            raise typer.Exit(1) from None


app = typer.Typer(cls=_Commands, add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)


def _choose_device(selector: str | None) -> None:
    # Through the environment, the choice also reaches the tuner's workers and other ranks.
    if selector is not None:
        os.environ["OPGEN_DEVICE"] = selector


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"opgen {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    device: Annotated[
        str | None,
        typer.Option(help="An index, gpu, cpu, or part of a device's or platform's name.", callback=_choose_device),
    ] = None,
    version: Annotated[
        bool, typer.Option("--version", help="Print the version.", callback=_print_version, is_eager=True)
    ] = False,
) -> None:
    """Ops in index notation, compiled to tuned OpenCL kernels."""


def use_project_bundles() -> None:
    """A built-in model imports no package of the user's, so it would not see what `opgen build --tune` put here."""
    from opgen.runtime.core import routine

    routine.packages[Path("generated").absolute()] = None


def main() -> None:
    app(prog_name="opgen")

"""`opgen devices`."""

from __future__ import annotations

import rich
from rich.markup import escape
from rich.table import Table

from opgen.driver import list_devices, open_device
from opgen.driver.advice import unlisted_gpus
from opgen.driver.discovery import skipped_platforms
from opgen.driver.failures import size_text


def command() -> None:
    """List the OpenCL devices with their limits, and mark the one that opgen uses."""
    devices = list_devices()
    chosen = open_device()
    table = Table.grid(padding=(0, 1))
    for info in devices:
        target = info.target
        details = (
            f"[bold]{escape(info.name)}[/bold]" + " (default)" * (info == chosen.info),
            escape(f"{target.kind.upper()}, {info.platform}, driver {info.driver}"),
            f"{target.compute_units} compute units, work-groups up to {target.group_limit}, "
            f"fp64 {'yes' if target.fp64 else 'no'}",
            f"memory {size_text(info.memory)}, one allocation {size_text(target.max_allocation)}, "
            f"local {size_text(target.local_bytes)}",
        )
        table.add_row("*" if info == chosen.info else " ", str(info.index), "\n".join(details))
    rich.print(table)
    for note in (*skipped_platforms(), *unlisted_gpus(info.target for info in devices)):
        print(note)

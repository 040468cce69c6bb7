"""Importing what only an extra installs."""

from __future__ import annotations

import importlib
from typing import Any

from opgen.errors import MissingExtraError


def import_extra(module: str, extra: str, purpose: str) -> Any:
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise MissingExtraError(f"{purpose} needs the {extra} extra: pip install 'opgen[{extra}]' ({error})") from None

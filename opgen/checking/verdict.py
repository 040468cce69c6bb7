"""What a check found."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field


@dataclass
class Verdict:
    """An op passes if it has no `failures`. `notes` say what could not be checked."""

    failures: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)


def element(name: str, at: Sequence[object]) -> str:
    return f"{name}[{', '.join(map(str, at))}]"

"""From a job to kernels that are built, checked and tuned for a device."""

from opgen.tuner.loading import executable_for

__all__ = ["executable_for"]

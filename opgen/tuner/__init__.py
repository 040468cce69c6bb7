"""From a job to kernels that are built, checked and tuned for a device."""

from opgen.tuner.bundles import recording_bundle
from opgen.tuner.loading import executable_for, tune, watching
from opgen.tuner.report import Report
from opgen.tuner.settings import Effort, tuning

__all__ = ["Effort", "Report", "executable_for", "recording_bundle", "tune", "tuning", "watching"]

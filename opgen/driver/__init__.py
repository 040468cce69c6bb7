"""The OpenCL layer: finds devices, holds their memory, builds plans and launches them. Importing it opens nothing."""

from opgen.driver.device import Device, adopt, open_device
from opgen.driver.discovery import DeviceInfo, list_devices
from opgen.driver.executable import Bound, Executable
from opgen.driver.failures import DeviceLostError, KernelRefusedError
from opgen.driver.memory import Block

__all__ = [
    "Block",
    "Bound",
    "Device",
    "DeviceInfo",
    "DeviceLostError",
    "Executable",
    "KernelRefusedError",
    "adopt",
    "list_devices",
    "open_device",
]

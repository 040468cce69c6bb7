"""Op text in, OpenCL text out. Nothing here touches a device."""

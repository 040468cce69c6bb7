"""From expressions to OpenCL C 1.2. Schedules decide the loops; this package spells them."""

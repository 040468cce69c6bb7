"""`opgen doctor`: whether a device can be trusted to train, and if not, why."""

"""The statement IR: loops of known rank and size over arrays."""

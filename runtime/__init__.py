"""Tensors, autograd and layers on generated OpenCL kernels."""

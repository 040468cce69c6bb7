"""Sums of products as implicit matrix products: linear layers and convolutions, forward and backward."""

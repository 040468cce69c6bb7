"""The op library: `.op` files in a folder for each family."""

"""What `opgen train`, `opgen eval` and the tuner run: recipes, a trainer, and the loop around it."""

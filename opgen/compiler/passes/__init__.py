"""Rewrites of whole programs, a pass to a file. `opgen.compiler.pipeline` lists them in order."""

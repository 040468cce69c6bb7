"""`opgen check`: kernels against the interpreter, and gradients against finite differences."""

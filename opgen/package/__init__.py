"""`opgen build`: from op files to a Python package."""

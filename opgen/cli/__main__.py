"""`python -m opgen.cli` is `opgen`."""

from opgen.cli import main

main()

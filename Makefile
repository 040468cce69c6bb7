VENV ?= .venv
BIN := $(abspath $(VENV))/bin
VIEW := build/view/opgen

.PHONY: view types imports

view:
	@mkdir -p $(VIEW) && ln -sf $(addprefix $(CURDIR)/,$(filter-out %__pycache__,$(wildcard opgen/*)) grammar ops generated runtime) $(VIEW)/

types: view
	cd $(VIEW)/.. && $(BIN)/mypy --config-file $(CURDIR)/pyproject.toml $(if $(FILES),--follow-imports=silent $(addprefix opgen/,$(FILES:opgen/%=%)),-p opgen)

imports: view
	cd $(VIEW)/.. && $(BIN)/lint-imports --config $(CURDIR)/pyproject.toml --no-cache

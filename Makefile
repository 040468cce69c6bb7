# `make train` and `make test` need only Python 3.11 or later: each sets up the virtual environment that it needs.
PYTHON ?= python3
VENV ?= .venv
# Extra arguments for `opgen train` or pytest, as in `make train ARGS="--epochs 5"`.
ARGS ?=

BIN := $(abspath $(VENV))/bin
PIP := "$(BIN)/python" -m pip install --disable-pip-version-check
PYTEST := "$(BIN)/python" -m pytest --numprocesses auto --maxprocesses 4 --dist worksteal
OPEN_DEVICE := "$(BIN)/python" -c "from opgen.driver import open_device; open_device()"
# pip leaves an editable package uncompiled. Under PYTHONDONTWRITEBYTECODE, every process would compile it again.
COMPILE := "$(BIN)/python" -m compileall -q opgen grammar runtime generated
VIEW := build/view

.PHONY: train test sweep lint style types imports fresh install develop device view clean

train: device
	"$(BIN)/opgen" build --tune lenet
	"$(BIN)/opgen" train lenet $(ARGS)

test: develop device
	$(PYTEST) -m "not sweep" $(ARGS)

sweep: develop device
	$(PYTEST) -m sweep $(ARGS)

lint: style types imports fresh

style: develop
	"$(BIN)/ruff" check .
	"$(BIN)/ruff" format --check .

# FILES narrows the check, as in `make types FILES=runtime/binding.py`.
types: develop view
	cd $(VIEW) && "$(BIN)/mypy" --config-file ../../pyproject.toml \
		$(if $(FILES),--follow-imports=silent $(addprefix opgen/,$(FILES:opgen/%=%)),-p opgen)

imports: develop view
	cd $(VIEW) && "$(BIN)/lint-imports" --config ../../pyproject.toml --no-cache

fresh: install
	"$(BIN)/opgen" build --check

install: $(VENV)/.installed
develop: $(VENV)/.installed-dev

$(VENV)/bin/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "opgen needs Python 3.11 or later. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml | $(VENV)/bin/pip
	$(PIP) --editable .
	$(COMPILE)
	@touch $@

$(VENV)/.installed-dev: pyproject.toml | $(VENV)/bin/pip
	$(PIP) --editable ".[dev]"
	$(COMPILE)
	@touch $(VENV)/.installed $@

# Brings a CPU driver if the machine has no working OpenCL device at all.
device: install
	@if OPGEN_DEVICE= $(OPEN_DEVICE) 2>/dev/null; then :; \
	elif [ "$$(uname -sm)" = "Linux x86_64" ]; then \
		echo "No OpenCL device was found. Installing Intel's CPU runtime into $(VENV) (the cpu extra: 900 MB, under Intel's licence)."; \
		$(PIP) --editable ".[cpu]"; \
	elif command -v apt-get >/dev/null; then \
		echo "No OpenCL device was found. Installing Debian's PoCL (pocl-opencl-icd) for the whole system, which needs root."; \
		as_root=$$([ "$$(id -u)" = 0 ] || echo sudo); \
		$$as_root apt-get update && $$as_root apt-get install --yes pocl-opencl-icd; \
	else \
		"$(BIN)/opgen" doctor; \
	fi

# mypy and import-linter do not follow setuptools' package-dir, so they get a tree of links.
view:
	@mkdir -p $(VIEW)/opgen && find $(VIEW)/opgen -maxdepth 1 -type l ! -exec test -e {} \; -delete
	@ln -sf $(addprefix ../../../,$(filter-out %__pycache__,$(wildcard opgen/*)) grammar ops generated runtime) $(VIEW)/opgen/

clean:
	rm -rf build dist opgen.egg-info .mypy_cache .ruff_cache .pytest_cache .hypothesis

PYTHON ?= python3
BIN := .venv/bin
PYTEST := PYTHONHASHSEED=0 $(BIN)/python -m pytest -n auto --maxprocesses 4 --dist worksteal

NPX := cd studio && npx --no --
# All that goes into the studio, with its folders, so that a deleted file counts as a change.
IN_STUDIO := $(shell find generator content site templates studio -mindepth 1 -name node_modules -prune -o -name __pycache__ -prune -o -print)

.PHONY: demo test quick lint manual studio

demo: .venv/product
	$(BIN)/meadhall build

# Many tests start the command afresh, and Python may have been told not to keep what it compiles.
test: .venv/tools build/studio/offline.js
	$(NPX) vitest run
	$(BIN)/python -m compileall -q generator
	$(PYTEST)

quick: .venv/tools
	$(PYTEST) -m "not slow"

lint: .venv/tools studio/node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict generator studio/making studio/python
	$(NPX) biome ci --error-on-warnings
	$(NPX) tsc

manual: .venv/product
	NO_MKDOCS_2_WARNING=1 $(BIN)/mkdocs build --config-file mkdocs-manual.yml

studio: build/studio/offline.js
	@echo "The studio is in build/studio. To open it, run this and go to http://localhost:8000/"
	@echo "  $(BIN)/python -m http.server --bind 127.0.0.1 --directory build/studio"

build/studio/offline.js: $(IN_STUDIO) .venv/tools studio/node_modules/.package-lock.json
	$(BIN)/python -m studio.making
	$(NPX) vite build --logLevel warn

studio/node_modules/.package-lock.json: studio/package.json studio/package-lock.json
	cd studio && npm ci

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/product: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable .
	touch $@

.venv/tools: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@ .venv/product

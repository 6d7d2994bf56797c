# uv builds the environment from the lock. Where uv is missing, a private copy goes into .tools.
UV := $(shell command -v uv 2>/dev/null || echo .tools/bin/uv)
RUN := $(UV) run --frozen
PYTEST := $(RUN) pytest -n auto --dist loadfile

.PHONY: run site test test-all lint programs engines

run: $(UV)
	$(RUN) --no-dev okey101 serve $(ARGS)

site: $(UV) node_modules/.package-lock.json
	$(RUN) --group site python -m tools.site site

test: lint programs
	npm test --silent
	$(PYTEST) -m "not slow" $(ARGS)

test-all: test engines
	$(PYTEST) -m slow $(ARGS)

lint: $(UV) node_modules/.package-lock.json
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy
	$(RUN) lint-imports
	npm run --silent check

bench-%: $(UV)
	$(RUN) --group bench python -m benchmarks.$* $(ARGS)

bench-page bench-melds bench-cluster bench-players: programs

programs: $(UV)
	tools/test_programs.sh $(RUN) python

engines: $(UV)
	ENGINES=1 tools/test_programs.sh $(RUN) python

.tools/bin/uv:
	python3 -m venv .tools
	.tools/bin/pip install --quiet uv

node_modules/.package-lock.json: package-lock.json
	@command -v npm >/dev/null || { echo "The page checks need Node.js 20 or later: install the package npm" >&2; exit 1; }
	npm ci

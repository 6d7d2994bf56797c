# uv builds the environment from the lock. Where uv is missing, a private copy goes into .tools.
UV := $(shell command -v uv 2>/dev/null || echo .tools/bin/uv)
ACTIONLINT := $(shell command -v actionlint 2>/dev/null || echo .tools/actionlint/bin/actionlint)
RUN := $(UV) run --frozen
PYTEST := $(RUN) pytest -n auto --dist loadfile

.PHONY: run site train test test-all lint workflows programs engines

run: $(UV)
	$(RUN) --no-dev okey101 serve $(ARGS)

site: $(UV) node_modules/.package-lock.json
	$(RUN) --group site python -m tools.site site

test: lint programs
	npm test --silent
	$(PYTEST) -m "not slow" $(ARGS)

test-all: test engines workflows site
	$(PYTEST) -m slow $(ARGS)

lint: $(UV) node_modules/.package-lock.json
	$(RUN) ruff check .
	$(RUN) ruff format --check .
	$(RUN) mypy
	$(RUN) lint-imports
	npm run --silent check

workflows: $(ACTIONLINT)
	$(ACTIONLINT) .github/workflows/*.yml

train: $(UV)
	$(RUN) python -m tools.training $(ARGS)

bench-%: $(UV)
	$(RUN) --group bench python -m benchmarks.$* $(ARGS)

bench-page bench-melds bench-cluster bench-players bench-site: programs
bench-site: site

programs: $(UV)
	tools/test_programs.sh $(RUN) python

engines: $(UV)
	ENGINES=1 tools/test_programs.sh $(RUN) python

.tools/bin/uv:
	python3 -m venv .tools
	.tools/bin/pip install --quiet uv

.tools/actionlint/bin/actionlint: | $(UV)
	@command -v micromamba >/dev/null || { echo "Checking the workflow needs actionlint: install it, or micromamba" >&2; exit 1; }
	micromamba create --yes --quiet --prefix "$(CURDIR)/.tools/actionlint" --channel conda-forge actionlint

node_modules/.package-lock.json: package-lock.json
	@command -v npm >/dev/null || { echo "The page checks need Node.js 20 or later: install the package npm" >&2; exit 1; }
	npm ci

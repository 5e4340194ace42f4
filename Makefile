PYTHON ?= python3
BIN := .venv/bin
NODE_BIN := node_modules/.bin
GOLF := PYTHONPATH=py $(PYTHON) -m golf.cli
PYTEST := $(BIN)/pytest -n 2 --dist worksteal

.PHONY: play site built phrases test test-slow lint format breaks bench pictures tools

play: built
	@$(GOLF) serve $(ARGS)

# Netlify gives the site's address as URL, and a preview's as DEPLOY_PRIME_URL.
# The GOLF_ variables are a host's choices: see docs/hosting.md.
site: built
	@[ "$$CONTEXT" = production ] || URL="$${DEPLOY_PRIME_URL:-$$URL}"; \
	set -f; for origin in $$GOLF_EMBED; do set -- "$$@" "--embed=$$origin"; done; \
	$(GOLF) build site "$$@" $${URL:+"--url=$$URL"} $${GOLF_TITLE:+"--title=$$GOLF_TITLE"} \
		$${GOLF_RULES:+"--rules=$$GOLF_RULES"} $${GOLF_LANGUAGE:+"--language=$$GOLF_LANGUAGE"} \
		$${GOLF_HOME:+"--home=$$GOLF_HOME"} $${GOLF_CDN:+"--cdn=$$GOLF_CDN"} $${GOLF_NO_CDN:+--no-cdn}

built: .venv/for-builds
	@$(BIN)/python -m tools.site

phrases: .venv/for-builds
	@$(BIN)/python -m tools.catalogues

test: lint built
	$(BIN)/python -m tools.browsers chromium
	$(PYTEST) -m "not slow" $(ARGS)

test-slow: tools built
	$(BIN)/python -m tools.browsers chromium firefox webkit xvfb fonts
	$(PYTEST) -m slow $(ARGS)

lint: tools
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(NODE_BIN)/biome check --error-on-warnings
	$(NODE_BIN)/tsc -p js/tsconfig.json
	$(NODE_BIN)/tsc -p js/tsconfig.worker.json

format: tools
	$(BIN)/ruff check --select I --fix
	$(BIN)/ruff format
	$(NODE_BIN)/biome check --write

breaks: tools
	$(BIN)/python -m tools.browsers chromium
	$(BIN)/python -m tools.breaks $(ARGS)

bench: tools built
	$(BIN)/python -m tools.browsers chromium
	$(BIN)/python -m bench.page $(ARGS)

pictures: tools built
	$(BIN)/python -m tools.browsers chromium
	$(BIN)/python -m tools.pictures

tools: node_modules/with-tools .venv/installed

# A build installs only what it needs. This adds the linter, the type checker and axe.
node_modules/with-tools: package-lock.json
	npm ci --ignore-scripts --include=dev --no-audit --no-fund
	touch $@

# The two Python packages that a build needs.
.venv/for-builds: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet $$(grep -Eom1 '(babel|deflate)==[0-9.]*' pyproject.toml)
	touch $@

.venv/installed: .venv/for-builds
	$(BIN)/pip install --quiet --editable '.[test,bench]'
	touch $@

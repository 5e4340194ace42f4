PYTHON ?= python3
BIN := .venv/bin
GOLF := PYTHONPATH=py $(PYTHON) -m golf.cli

.PHONY: play site test lint test-browsers bench pictures built

# Playing and deploying need no Python packages, so they need no virtual environment either.
play: built
	@$(GOLF) serve $(ARGS)

# Netlify gives the site's address as URL, and a preview's as DEPLOY_PRIME_URL.
site: built
	@[ "$$CONTEXT" = production ] || URL="$${DEPLOY_PRIME_URL:-$$URL}"; \
	$(GOLF) build site $${URL:+--url "$$URL"}

built:
	@$(PYTHON) -m tools.site

test: built lint
	$(BIN)/python -m tools.browsers chromium
	$(BIN)/pytest -n 2 --ignore tests/other_browsers $(ARGS)

test-browsers: built .venv/installed
	$(BIN)/python -m tools.browsers firefox webkit xvfb
	$(BIN)/pytest tests/other_browsers

lint: .venv/installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: built .venv/installed
	$(BIN)/python -m tools.browsers chromium
	$(BIN)/python -m bench.page $(ARGS)

pictures: built .venv/installed
	$(BIN)/python -m tools.browsers chromium
	$(BIN)/python -m tools.pictures

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable '.[test,bench]'
	touch $@

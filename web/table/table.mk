# The live table. web/site/site.mk includes this. It needs Node.js 20.19 or later, and npm.
.PHONY: table table-test

TABLE := web/table
TABLE_TOOLS := $(TABLE)/node_modules/.package-lock.json
FIREFOX_VERSION := 157.0
FIREFOX_HOME := $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/cardrules/firefox-$(FIREFOX_VERSION)

$(TABLE_TOOLS): $(TABLE)/package-lock.json
	@command -v npm >/dev/null || { echo "The live table needs Node.js 20.19 or later, and npm." >&2; exit 1; }
	cd $(TABLE) && npm ci --no-audit --no-fund

table: $(UV) $(TABLE_TOOLS) ## Build the live table
	$(RUN) python $(TABLE)/pack.py $(UV)
	cd $(TABLE) && npm run --silent build

$(FIREFOX_HOME)/bin/geckodriver:
	@command -v micromamba >/dev/null || { echo "The live table's tests need micromamba, to fetch Firefox." >&2; exit 1; }
	micromamba create --yes --quiet --prefix "$(FIREFOX_HOME)" --override-channels --channel conda-forge \
	  firefox=$(FIREFOX_VERSION) geckodriver=0.37.1

table-test: table chromium $(FIREFOX_HOME)/bin/geckodriver ## Lint the live table, and test it in browsers
	cd $(TABLE) && npm run --silent check
	FIREFOX_HOME="$(FIREFOX_HOME)" $(RUN) --group site pytest -q $(TABLE)/tests

# The live table. web/site/site.mk includes this. It needs Node.js 20.19 or later, and npm.
.PHONY: table table-test

TABLE := web/table
TABLE_TOOLS := $(TABLE)/node_modules/.package-lock.json

$(TABLE_TOOLS): $(TABLE)/package-lock.json
	@command -v npm >/dev/null || { echo "The live table needs Node.js 20.19 or later, and npm." >&2; exit 1; }
	cd $(TABLE) && npm ci --no-audit --no-fund

table: $(UV) $(TABLE_TOOLS)
	$(RUN) python $(TABLE)/pack.py $(UV)
	cd $(TABLE) && npm run --silent build

table-test: table chromium ## Lint the live table, and test it in browsers
	cd $(TABLE) && npm run --silent check
	$(RUN) --group site pytest -q $(TABLE)/tests

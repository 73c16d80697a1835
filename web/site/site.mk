# The site. The Makefile includes this, and defines RUN and UV. web/site/README.md says how the site is made.
PORT ?= 8000

.PHONY: site serve chromium site-test

include web/table/table.mk

site: $(UV) table ## Build the site, with the live table
	$(RUN) --group site python -m web.site.make

serve: site ## Serve the site on localhost
	$(RUN) python -m http.server $(PORT) --bind 127.0.0.1 --directory web/site/build/html

chromium:
	@command -v chromium >/dev/null || { echo "These tests need chromium on the PATH." >&2; exit 1; }

site-test: site chromium ## Test the site in a browser
	$(RUN) --group site pytest -q -W error web/site

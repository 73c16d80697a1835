# The site. The Makefile includes this, and defines RUN and UV. web/site/README.md says how the site is made.
PORT ?= 8000

.PHONY: site serve chromium site-test

include web/table/table.mk

site: $(UV) table
	$(RUN) --group site python -m web.site.make

serve: site
	$(RUN) python -m http.server $(PORT) --bind 127.0.0.1 --directory web/site/build/html

chromium:
	@command -v chromium >/dev/null || { apt-get update -qq && apt-get install -y -qq chromium; } || { \
	  echo "These tests need Chromium. Install it, so that chromium is on the PATH."; exit 1; } >&2

site-test: site chromium
	$(RUN) --group site pytest -q -W ignore::PendingDeprecationWarning web/site

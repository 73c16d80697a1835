# The site. The Makefile includes this, and defines RUN and UV. docs/site/README.md says how the site is made.
PORT ?= 8000

.PHONY: site serve site-test

site: $(UV)
	$(RUN) --group site python -m docs.site.make

serve: site
	$(RUN) python -m http.server $(PORT) --bind 127.0.0.1 --directory docs/site/build/html

site-test: site
	@command -v chromium >/dev/null || { apt-get update -qq && apt-get install -y -qq chromium; } || { \
	  echo "The site's tests need Chromium. Install it, so that chromium is on the PATH."; exit 1; } >&2
	$(RUN) --group site pytest -q -W ignore::PendingDeprecationWarning docs/site

# The generated parts of the pages in specs/. The Makefile includes this, and defines RUN and UV.
.PHONY: links findings findings-check

figures: links

links: $(UV)
	$(RUN) python -m tests.specs.links

findings: $(UV)
	$(RUN) python -m tests.specs.measures

findings-check: $(UV)
	$(RUN) python -m tests.specs.measures --check

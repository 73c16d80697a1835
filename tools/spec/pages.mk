# The generated parts of the pages in specs/. The Makefile includes this, and defines RUN and UV.
.PHONY: links findings findings-check

figures: links

links: $(UV)
	$(RUN) python -m tools.spec.links

findings: $(UV)
	$(RUN) python -m tools.spec.measures

findings-check: $(UV)
	$(RUN) python -m tools.spec.measures --check

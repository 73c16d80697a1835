# The generated parts of the pages in specs/. The Makefile includes this, and defines RUN and UV.
.PHONY: links findings findings-check

figures: links

links: $(UV)
	$(RUN) python -m tools.spec.links

findings: $(UV) ## Measure the figures in specs/findings.md
	$(RUN) python -m tools.spec.measures

findings-check: $(UV) ## Check that those figures are fresh
	$(RUN) python -m tools.spec.measures --check

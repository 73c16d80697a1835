.PHONY: conform

conform: $(UV) ## Run every wrong port against the runner and the vectors, and check the JavaScript port (needs node)
	$(RUN) pytest -q -rP -n 2 --dist worksteal tests/conform/suite.py

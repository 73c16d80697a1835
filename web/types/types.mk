# The TypeScript types of our JSON. The Makefile includes this, and defines RUN and UV. It needs Node.js 20 and npm.
.PHONY: schemas types check-types

CLIENT := web/types
CLIENT_TOOLS := $(CLIENT)/node_modules/.package-lock.json
PRINT_TYPES = schemas=$$($(RUN) python $(CLIENT)/bundle_schemas.py) && printf '%s' "$$schemas" | \
  $(CLIENT)/node_modules/.bin/json2ts --bannerComment '// Generated from cardrules.schema by "make types". Do not edit.'

$(CLIENT_TOOLS): $(CLIENT)/package-lock.json
	cd $(CLIENT) && npm ci --no-audit --no-fund

schemas: $(UV) ## Write the JSON Schemas from the games' classes
	$(RUN) python -m tools.schemas

types: schemas $(CLIENT_TOOLS) ## Write the schemas, and the TypeScript types from them
	types=$$($(PRINT_TYPES)) && printf '%s\n' "$$types" > $(CLIENT)/cardrules.d.ts

check-types: $(UV) $(CLIENT_TOOLS) ## Check that the TypeScript types are fresh, and fit real updates
	$(PRINT_TYPES) | diff -u $(CLIENT)/cardrules.d.ts - || { echo 'The types are stale: run "make types".' >&2; exit 1; }
	$(RUN) python $(CLIENT)/samples.py > $(CLIENT)/samples.ts
	cd $(CLIENT) && npm run check

"""JSON Schemas of all that the built-in games write, made from their classes."""

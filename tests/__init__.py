"""A package, so that a stray `tests` that some dependency installs cannot hide this one."""

"""The format in which each kind of file is written. Every older one is read too, since a format only adds keys."""

FORMATS = {"record": 3, "table": 3, "snapshot": 2, "edition": 2}

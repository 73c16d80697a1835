"""One file for each command. What a command returns is its answer to `--json`."""

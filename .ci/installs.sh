#!/usr/bin/env bash
# Installs a wheel, and the last commit by its git URL, outside the checkout. Each must run and type-check a user's program.
set -euo pipefail
uv=$(realpath "$1")
project=$PWD
outside=$(mktemp -d)
trap 'rm -rf "$outside"' EXIT

"$uv" build --quiet --out-dir "$outside/dist"
cp .ci/user_program.py "$outside"
cd "$outside"
for source in dist/*.whl "git+file://$project"; do
  "$uv" venv --quiet --clear --python "$project/.venv/bin/python" env
  "$uv" pip install --quiet --python env "$source"
  env/bin/python user_program.py
  "$project/.venv/bin/mypy" --strict --python-executable env/bin/python user_program.py
  "$project/.venv/bin/pyright" --pythonpath env/bin/python user_program.py
  if said=$(env/bin/cardrules demo 2>&1) || [[ $said != *'pip install ".[cli]"' ]]; then
    echo "Without its extra, the command should say how to install it. It said: $said" >&2
    exit 1
  fi
done

# The games copy their states with `replace`, and mypy must refuse a field that a state lacks.
cat > "$outside/slips.py" <<'EOF'
from cardrules.combo.state import State, replace
from cardrules.sk8combo.state import Match, replace_in_match
def slips(state: State, match: Match) -> None:
    replace(state, to_akt=1)  # type: ignore[call-arg]
    replace_in_match(match, dealer="p1")  # type: ignore[arg-type]
EOF
cd "$project"
.venv/bin/mypy --strict "$outside/slips.py"

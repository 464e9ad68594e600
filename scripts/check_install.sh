#!/usr/bin/env bash
# Installs the committed project as a user would, from a wheel and from its git URL, and runs
# the demo outside the checkout each time.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

"${PYTHON:-python3}" -m venv venv
git clone -q "$checkout" source
venv/bin/pip wheel -q --no-deps -w wheels ./source
rm -rf source

for origin in wheels/*.whl "git+file://$checkout"; do
  venv/bin/pip install -q --no-compile "$origin"
  venv/bin/knowu demo >demo.txt
  grep -q report.html demo.txt
  echo "The demo ran from $origin"
  venv/bin/pip uninstall -q -y knowu-env
done

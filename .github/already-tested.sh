#!/usr/bin/env bash
# Reads commits that passed, one a line. Prints "true" if HEAD differs from one only in packs/.
# Trees are compared, not the last push, so untested code can't ride in behind a change to packs.
set -euo pipefail

tested=false
while read -r commit; do
  # A commit that this clone doesn't have is an error, which counts as different.
  if git diff --quiet "$commit^{commit}" HEAD -- ':(top)' ':(top,exclude)packs/' 2>/dev/null; then
    tested=true
  fi
done
echo "$tested"

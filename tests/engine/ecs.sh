#!/usr/bin/env bash
# The example follows a component that moves, and is refused once it is gone.
set -euo pipefail

output=$("$1")
diff -u - <(echo "$output") <<'END'
the trap hit 1
goblin has 70 health
the goblin's body has moved
the trap hit 1
goblin has 60 health
the trap hit 0
refused: this 'Entity' is null, or its object is gone
END

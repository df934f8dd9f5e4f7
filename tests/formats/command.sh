# shellcheck shell=bash
# The command converts between the formats, and changes one line of each.
# shellcheck source=tests/support/script.sh
source "$AYNA_SOURCE/tests/support/script.sh"
cp "$AYNA_SOURCE"/tests/cli/data/game.h .
scene=(--types game.h --type Scene)

cat >old.yml <<'END'
# The cave.
music: drip # No field has this name.
enemies:
  # The chief.
  - name: chief
    hp: 80 # An old name.
END
cat >old.toml <<'END'
# The cave.
music = "drip" # No field has this name.

# The chief.
[[enemies]]
name = "chief"
hp = 80 # An old name.
END

for format in yml toml; do
    cp old.$format new.$format
    expect 0 ayna set "${scene[@]}" new.$format 'enemies[0].health' 55.5
    sed 's/80/55.5/' old.$format | cmp - new.$format
    expect 0 ayna convert "${scene[@]}" new.$format - --to json
    json_is '[.music, .enemies[0].health]' '["drip", 55.5]'
done

expect 0 ayna convert "${scene[@]}" old.yml first.toml
expect 0 ayna convert "${scene[@]}" first.toml second.yaml
expect 0 ayna diff "${scene[@]}" old.toml second.yaml
grep -qx 'music: drip' second.yaml

# shellcheck shell=bash
# ayna convert keeps objects of unknown types, and never loses comments silently.
# shellcheck source=tests/support/script.sh
source "$AYNA_SOURCE/tests/support/script.sh"
cat >rig.h <<'END'
#include <ayna/ayna.h>
typedef struct AYNA(tag(kind)) Part { int kind; } Part;
typedef struct AYNA(when(1)) Lamp { AYNA(base) Part part; AYNA(default(5)) int power; } Lamp;
typedef struct Slot { AYNA(owned, was("thing")) Part *part; Part *wire; ayna_string note; } Slot;
typedef struct AYNA() Rig { AYNA_ARRAY(Slot) slots; } Rig;
END
rig=(--types rig.h --type Rig)
formats=(json toml)
if ayna convert --help | grep -q yaml; then formats+=(yaml); fi

cat >plugin.json <<'END'
{"slots": [
  {"part": {"$type": "Lamp", "$id": "lamp"}, "wire": {"$ref": 1}, "extra": [1]},
  {"thing": {"$type": "Jet", "$id": 1, "feeds": {"$ref": "spare"}}, "wire": {"$ref": "lamp"}},
  {"part": {"$type": "Lamp", "$id": "spare"}, "note": "a // b # c"}
]}
END
for format in "${formats[@]}"; do
    expect 0 ayna convert "${rig[@]}" plugin.json "plugin2.$format"
    err_has "warning" "Jet"
    expect 0 ayna convert "${rig[@]}" "plugin2.$format" "plugin2.$format"
    [[ $err != *comments* ]] || fail "there are no comments"
    expect 0 ayna convert "${rig[@]}" "plugin2.$format" -
    # shellcheck disable=SC2016
    {
        json_is '.slots[1].part' '{"$type": "Jet", "$id": 1, "feeds": {"$ref": "spare"}}'
        json_is '.slots | map(.wire)' '[{"$ref": 1}, {"$ref": "lamp"}, null]'
        json_is '.slots | map(.part["$id"])' '["lamp", 1, "spare"]'
    }
    json_is '.slots[0] | [.part.power, .extra]' '[5, [1]]'
done

echo '{"slots": []} // Empty.' >noted.json
echo 'slots = [] # Empty.' >noted.toml
echo 'slots: [] # Empty.' >noted.yaml
for format in "${formats[@]}"; do
    expect 0 ayna convert "${rig[@]}" "noted.$format" other.json
    err_is "noted.$format: warning: comments are not carried over"
    expect 1 ayna convert "${rig[@]}" "noted.$format" "./noted.$format"
    err_has "would lose its comments" "--drop-comments"
    grep -q Empty "noted.$format"
    expect 0 ayna convert "${rig[@]}" "noted.$format" "noted.$format" --drop-comments
    err_is ""
    expect 1 grep -q Empty "noted.$format"
done

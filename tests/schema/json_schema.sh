#!/usr/bin/env bash
# An independent validator checks files against the exported JSON Schema.
# shellcheck source=tests/support/script.sh
source "$AYNA_SOURCE/tests/support/script.sh"

python=/usr/bin/python3
"$python" -c 'import jsonschema' || exit 77

validate() {
    "$python" - "$@" <<'PYTHON'
import json, sys
from jsonschema import Draft202012Validator
schema, *files = (json.load(open(name)) for name in sys.argv[1:])
Draft202012Validator.check_schema(schema)
for data in files:
    Draft202012Validator(schema).validate(data)
PYTHON
}

cat >game.hpp <<'CXX'
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>
#include <ayna/annotate.h>
namespace game {
enum class Team { red, blue };
enum AYNA(flags) Layers { ground = 1, air = 2 };
struct Part { virtual ~Part() = default; };
struct AYNA() Wheel : Part { float radius = 1; };
struct AYNA() Unit {
    /** Hit points left. */
    AYNA(range(0, 100)) float health = 100;
    double speed;
    uint8_t level;
    Team team;
    Layers layers;
    int grid[2];
    std::map<std::string, int> stats;
    std::map<float, bool> marks;
    std::optional<std::string> title;
    std::variant<int, std::string> prize;
    std::vector<std::shared_ptr<Part>> parts;
    Unit *leader;
};
}
CXX
cat >unit.json <<'JSON'
{"$id": 1, "speed": "inf", "layers": ["air", 8], "stats": {"a": 1}, "marks": [[0.5, true]],
 "parts": [{"$type": "Wheel", "$id": 2}, {"$ref": 2}, null], "leader": {"$ref": 1}}
JSON
expect 0 ayna schema export --types game.hpp --json-schema --type Unit -o schema.json
expect 0 jq ".[\"\$defs\"][\"game::Unit\"].properties.health" schema.json
json_is '[.description, .minimum, .maximum, .default]' '["Hit points left.", 0, 100, 100]'
expect 0 ayna convert --types game.hpp --type Unit unit.json own.json
expect 0 ayna convert --types game.hpp --type Unit --style piccolo unit.json piccolo.json
expect 0 validate schema.json unit.json own.json piccolo.json

# shellcheck disable=SC2016 # The dollar signs are JSON's.
for wrong in '.health = "full"' '.health = 101' '.level = 256' '.team = "green"' '.grid = [1, 2, 3]' \
    '.stats.a = true' '.title = 3' '.parts[0].radius = []' '.parts[0]["$type"] = "Unit"' '.leader = {}'; do
    jq "$wrong" own.json >wrong.json
    expect 1 validate schema.json wrong.json
    err_has ValidationError
done

[[ -n ${AYNA_TEST_DATA:-} ]] || exit 77
expect 0 ayna schema export --types "$AYNA_SOURCE/tests/piccolo/engine.hpp" -o piccolo_types.json
checked=0
while read -r type pattern; do
    mapfile -t assets < <(find "$AYNA_TEST_DATA/piccolo" -name "$pattern")
    expect 0 ayna schema export --types piccolo_types.json --json-schema --type "$type" -o schema.json
    expect 0 ayna convert --types piccolo_types.json --type "$type" "${assets[0]}" own.json
    expect 0 validate schema.json own.json "${assets[@]}"
    ((checked += ${#assets[@]}))
done <<'TYPES'
GlobalParticleRes particle.global.json
GlobalRenderingRes rendering.global.json
AnimationAsset *.animation_clip.json
AnimSkelMap *.skeleton_map.json
BoneBlendMask *.skeleton_mask.json
SkeletonData *.skeleton.json
MaterialRes *.material.json
MotorComponentRes *.motor.json
ObjectDefinitionRes *.object.json
WorldRes *.world.json
LevelRes *.level.json
TYPES
((checked == 22)) || fail "$checked assets were checked"

# shellcheck disable=SC2016
jq '.objects[0].instanced_components[0]["$context"].transform.position.x = "far"' "${assets[0]}" >wrong.json
expect 1 validate schema.json wrong.json
err_has ValidationError

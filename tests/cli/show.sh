# shellcheck shell=bash
# ayna show, on C types.
# shellcheck source=tests/support/script.sh
source "$AYNA_SOURCE/tests/support/script.sh"
cp "$AYNA_SOURCE"/tests/cli/data/* .

expect 0 ayna show --types game.h --type Enemy
err_is ""
out_is 'struct Enemy  (size 40, align 8)  meta(icon, "skull")
  // Something to fight.
  offset  size  name     type
       0     1  level    uint8_t
       1     3  (hole)
       4     4  health   float     range(0.0, 100.0), default(0.1), was("hp")
                  // Hit points left.
       8     4  mood     Mood      default("HUNTING")
      12     1  hostile  bool      readonly, default(true)
    13:0    :3  armour   uint32_t
    13:3    :4  speed    uint32_t
      14     2  (hole)
      16     8  mask     uint64_t  default(18446744073709551615)
      24     8  name     char[8]   default("nobody")
      32     8  leader   Enemy *'

expect 0 ayna show --types game.h --type Mood
out_is 'enum Mood : uint32_t  (size 4, align 4)
  value  name
      0  ASLEEP
      5  HUNTING
           // Comes for the player.'

expect 0 ayna show --types game.h --json
json_is '[.types[].name] | sort' '["Enemy", "Mood", "Scene"]'
json_is '.types[] | select(.name == "Scene") | .holes' '[{"offset": 12, "size": 4}]'
json_is '.types[] | select(.name == "Scene") | .fields[0].attributes' '{"count": "enemy_count"}'
json_is '.types[] | select(.name == "Enemy") | .fields[1]' '{
    "name": "health", "type": "float", "offset": 4, "size": 4, "doc": "Hit points left.",
    "attributes": {"range": [0, 100], "default": 0.1, "was": ["hp"]}}'

echo 'struct Plain { int x; };' >plain.h
expect 0 ayna show --types plain.h --json
json_is .types '[]'
err_has "AYNA()"

# Flags reach the scan as well as the compiler, wherever they are given.
printf '#include <ayna/annotate.h>\nstruct AYNA() Sized { char bytes[SIZE]; };\n' >sized.h
expect 0 ayna show --types sized.h -- -DSIZE=3
out_has "(size 3,"
expect 0 env CC="cc -DSIZE=5" ayna show --types sized.h
out_has "(size 5,"

cat >dog.hpp <<'END'
#include <ayna/annotate.h>
struct AYNA(methods) Dog {
    explicit Dog(int start = 3) : age(start) {}
    /// Loudly.
    void bark(int) const {}
    AYNA(getter("years")) int years() const { return age; }
    AYNA(setter("years")) void set_years(int value) { age = value; }
    AYNA() static constexpr int oldest = 29;
    int age;
};
AYNA(noscript) inline float half(float x) { return x / 2; }
END
expect 0 ayna show --types dog.hpp
out_has "  constructor  Dog(int32_t start = ...)" "// Loudly." \
    $'\n\nglobals\n  function  float half(float x)  noscript'
expect 0 ayna show --types dog.hpp --json
json_is '[.types[0].functions[] | [.kind, .name]] | sort' '[["constructor", null],
    ["getter", "years"], ["method", "bark"], ["setter", "years"], ["variable", "oldest"]]'
json_is .functions '[{"name": "half", "kind": "function", "declaration": "float half(float x)",
    "attributes": {"noscript": true}}]'
expect 0 ayna show --types dog.hpp --type Dog
out_lacks half

# A default is not offered where the result could point into it.
cat >borrow.hpp <<'END'
#include <ayna/annotate.h>
struct AYNA(transient) Cache { int hits; };
struct AYNA(methods) Label {
    const int &either(const int &value = 1, int unused = 0) const { return value; }
    const int *address(const int &value = 1) const { return &value; }
    int copy(const int &value = 1) const { return value; }
    Label &chain(const int &value = 1) { return *this; }
    Cache cache;
};
END
expect 0 ayna show --types borrow.hpp
out_has "either(const int32_t &value, int32_t unused = ...)" "address(const int32_t &value)" \
    "copy(const int32_t &value = ...)" "chain(const int32_t &value = ...)"
expect 0 ayna show --types borrow.hpp --json
json_is '[.types[] | .attributes.transient, .fields[0].attributes.transient]' '[true, null, null, true]'

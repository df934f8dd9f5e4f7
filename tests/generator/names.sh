#!/bin/bash
# Names that mean something else where the generated code stands.
# shellcheck source=tests/support/script.sh
source "$AYNA_SOURCE/tests/support/script.sh" || exit

echo '{}' >empty.json
defaults_of() {
    expect 0 ayna convert --types "$1" --type "$2" --to json --compact empty.json - -- \
        -Wall -Wextra -Werror
    err_is ""
}

cat >hidden.hpp <<'END'
#include <ayna/annotate.h>
#include <vector>
struct Color { int global = 1; };
enum Align { LEFT, RIGHT };
namespace ui {
struct Color { int local = 2; };
struct Align;
struct stat { int size = 3; };
int stat(int);
}
enum class Blend { None, Add };

class AYNA() Widget {
  public:
    struct Box { int width = 4; } Box;
    enum Kind { SMALL, LARGE } Kind = LARGE;
    struct Size { int x = 5; };
    std::vector<struct Size> sizes{1};
    int Size() const { return 0; }
    AYNA(default(RIGHT)) Align align;
    Blend blend = Blend::None;
    struct ui::stat status;
    AYNA(default({6})) Color a;
    ui::Color b;

  private:
    struct Secret { int code = 7; } Secret;
};
AYNA() inline Color brighten(const Color &color, Color *other) { return other ? *other : color; }
using namespace ui;
#define None 0L
END
defaults_of hidden.hpp Widget
json_is . '{"Box": {"width": 4}, "Kind": "LARGE", "sizes": [{"x": 5}], "align": "RIGHT",
    "blend": "None", "status": {"size": 3}, "a": {"global": 6}, "b": {"local": 2},
    "Secret": {"code": 7}}'

cat >shorthand.h <<'END'
#include <ayna/annotate.h>
#define most(a, b) ((a) > (b) ? (a) : (b))
typedef enum { IDLE, BUSY } State;
typedef struct { AYNA(default(most(7, 8))) int hp; int most; } Stats;
typedef struct AYNA() { Stats stats; State state; } Mob;
#  define hp stats.hp
#define IDLE 1
END
defaults_of shorthand.h Mob
json_is . '{"stats": {"hp": 8, "most": 0}, "state": "IDLE"}'

# The macros are back for whatever follows in a unity build.
expect 0 ayna gen shorthand.h --module mobs -o .
printf '#include "mobs.ayna.c"\nint hp_of(Mob *mob) { return mob->hp; }\n' >unity.c
expect 0 cc -fsyntax-only -I"$AYNA_SOURCE/include" unity.c

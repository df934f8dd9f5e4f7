#!/bin/bash
# The compilers' vector types, which are behind __m128 and float32x4_t.
# shellcheck source=tests/support/script.sh
source "$AYNA_SOURCE/tests/support/script.sh" || exit

cat >body.h <<'END'
#include <ayna/annotate.h>
typedef float lanes __attribute__((vector_size(16), may_alias));
typedef short mask __attribute__((vector_size(8)));
typedef struct { union { struct { float x, y, z, w; }; lanes all; }; } Vec4;
typedef struct AYNA() Body {
    char id;
    lanes rows[2];
    mask bits;
    Vec4 position;
    AYNA(owned, count(length)) lanes *trail;
    int length;
#ifdef __cplusplus
    AYNA() lanes twice(lanes value) const { return value + value + hidden; }
  private:
    AYNA(transient) lanes hidden;
#endif
} Body;
END
echo '{"rows": [[1, 2, 3, 4], [5, 6, 7, 8]], "bits": [1, -1, 0, 2],
       "position": {"all": [1, 2, 3, 4]}, "trail": [[9, 8, 7, 6]]}' >body.json
for language in c c++; do
    expect 0 ayna convert --types body.h --lang "$language" --type Body --to json body.json - -- \
        -Wall -Wextra -Werror
    json_is . '{"id": 0, "rows": [[1, 2, 3, 4], [5, 6, 7, 8]], "bits": [1, -1, 0, 2],
        "position": {"x": 1, "y": 2, "z": 3, "w": 4}, "trail": [[9, 8, 7, 6]]}'
done
expect 0 ayna show --types body.h --type Body --json
json_is '.types[0].fields[2].type' '"simd<int16_t, 4>"'

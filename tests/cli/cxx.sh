# shellcheck shell=bash
# The command on C++ types.
# shellcheck source=tests/support/script.sh
source "$AYNA_SOURCE/tests/support/script.sh"
cp "$AYNA_SOURCE"/tests/cli/data/* .

expect 0 ayna show --types person.hpp
out_has "struct people::Person " "struct people::Person::Address " "enum people::Person::Role " \
    "std::string" Guest
out_lacks age
expect 0 ayna show --types person.hpp --type Person --json
json_is '[.types[0].fields[] | [.name, .type]]' \
    '[["name", "std::string"], ["address", "people::Person::Address"], ["role", "people::Person::Role"]]'

echo '{"name": "Ada", "address": {"street": "Elm Row"}, "role": "Owner"}' >ada.json
expect 0 ayna convert --types person.hpp --type people::Person --compact ada.json -
err_is ""
out_is '{"name":"Ada","address":{"street":"Elm Row","number":1},"role":"Owner"}'
expect 0 ayna convert --types person.hpp --type Person --compact - - <<<'{}'
out_is '{"name":"","address":{"street":"","number":1},"role":"Member"}'

cat >shapes.h <<'END'
#pragma once
#include <ayna/annotate.h>
struct AYNA() Shape {
    virtual ~Shape() = default;
    int layer = 0;
};
struct AYNA() Circle : Shape {
    Circle();
    float radius;
};
struct AYNA() Drawing {
    AYNA(owned) Shape *shape = nullptr;
};
END
printf '#include "shapes.h"\nCircle::Circle() : radius(2.5f) {}\n' >shapes.cpp

expect 1 ayna show --types shapes.h
err_has "--lang c++"
expect 1 ayna show --types shapes.h --lang c++
err_has "Circle::Circle()" "another --types"

shapes=(--types shapes.h --types shapes.cpp)
expect 0 ayna show "${shapes[@]}" --type Circle
out_has "struct Circle : Shape " "from Shape"
expect 0 ayna convert "${shapes[@]}" --type Drawing --style piccolo --compact - - <<END
{"shape": {"\$type": "Circle"}}
END
out_is "{\"shape\":{\"\$typeName\":\"Circle\",\"\$context\":{\"layer\":0,\"radius\":2.5}}}"

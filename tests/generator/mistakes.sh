#!/bin/bash
# Each mistake in a header gets status 1, its line and a reason, and nothing is written.
# shellcheck source=tests/support/script.sh
source "$AYNA_SOURCE/tests/support/script.sh" || exit

# refused FILE SOURCE WORDS...: the mistake is on the file's second line.
refused() {
    printf '#include <ayna/annotate.h>\n%s\n' "$2" >"$1"
    expect 1 ayna gen "$1" --module bad -o out
    err_has "$1:2:" "error: " "${@:3}"
    [[ ! -e out ]] || fail "something was written"
}

in_c() {
    refused bad.h "$@"
}

in_cxx() {
    refused bad.hpp "$@"
}

# field MEMBERS WORDS...
field() {
    in_c "struct AYNA() A { $1 };" "${@:2}"
}

in_c '#include "missing.h"' "'missing.h' file not found"
in_c 'namespace game { struct AYNA() A {}; }' "--lang c++"
field 'Unknown x;' "unknown type name"
[[ $err != *--lang* ]] || fail "this is no more C++ than C"

echo 'struct AYNA() A { int x; };' >bare.h
expect 1 ayna gen bare.h --module bad -o out
err_has "#include <ayna/annotate.h>"

# Marks.
field 'AYNA(rnage(0, 1)) int x;' "unknown attribute 'rnage'; did you mean 'range'?"
field 'AYNA(range(0)) int x;' "like range(0, 100)"
field 'AYNA(was(hp)) int x;' 'like was("hp")'
field 'AYNA(hidden required) int x;' "commas"
field 'AYNA(opt_in) int x;' "not for a field"
field 'AYNA(name("a.b")) int x;' "cannot be a field's name"
field 'AYNA(name("y")) int x; int y;' "two fields would be called 'y'"
field 'int k; AYNA(tag(k)) union { int a; float b; };' "reaches no declaration"
in_c 'AYNA() struct A { int x; };' "reaches no declaration"
in_c 'struct AYNA() A;' "do not define it"
in_cxx 'struct [[reflect]] A {};' "<ayna/short.h>"

# Rules.
in_c 'struct Enemy { int x; }; AYNA_RULE("Enmy")' "matches nothing; did you mean 'Enemy'?"
in_c 'struct A { int health; }; AYNA_RULE("A.helth", skip)' "did you mean 'A.health'?"
in_c 'struct A { int x; }; AYNA_RULE(A)' "starts with a string"

# Constants.
field 'AYNA(default(300)) unsigned char x;' "does not fit"
field 'AYNA(default(16)) int x : 5;' "does not fit"
field 'AYNA(default(0.5)) int x;' "does not fit"
field 'AYNA(default(MOST)) int x;' "undeclared identifier 'MOST'"
field 'AYNA(default("abcd")) char x[4];' "too long"
field 'AYNA(default({1, 2, 3})) float x[2];' "excess elements"
field 'AYNA(range(9, 1)) int x;' "range is empty"
field 'AYNA(range(0, 1), default(2)) int x;' "outside this range"

# Pointers.
field 'AYNA(count(cuont)) int *x; int count;' "did you mean 'count'?"
field 'AYNA(count(n)) int *x; float n;' "an integer or an enum is needed"
field 'AYNA(count(n +)) int *x; int n;' "cannot read"
field 'AYNA(owned, capacity(n)) int *x; int n;' "goes with 'count'"
field 'AYNA(owned) int x;' "does not apply"
field 'AYNA(owned) void *x;' "cannot see inside"
field 'AYNA(owned, borrowed) char *x;' "not both"
field 'AYNA(bytes) float x[2];' "one-byte"

# Unions and C's inheritance.
field 'union { int a; char *b; } u;' "nothing says when"
field 'union { AYNA(when(1)) int a; } u;' "give the union a 'tag(field)'"
field 'int k; AYNA(tag(k)) union { AYNA(when(1)) int a; int b; } u;' "never be saved"
field 'int k; AYNA(tag(k)) union { AYNA(when(1)) int a; AYNA(when(1)) int b; } u;' "already selects 'a'"
field 'AYNA(when(1)) int a;' "an arm of a union"
in_c 'struct B { int k; }; struct AYNA() A { int x; AYNA(base) struct B b; };' "first member"
in_c 'struct B { int k; }; struct AYNA(base(B)) A { char k; };' "must start with the fields"
in_c 'struct B { int k; }; struct AYNA(base(B), when(1)) A { int k; };' "has a 'tag(field)'"

# Hooks.
in_c 'struct AYNA(init(make)) A { int x; };' "no function called 'make'"
in_c 'void make(int); struct AYNA(init(make)) A { int x; };' "must be like"

in_c 'struct A; int same(struct A *); struct AYNA(equal(same)) A { int x; };' "must be like"
in_c 'struct AYNA(version(0)) A { int x; };' "above zero"

# Functions.
in_c 'AYNA() int say(const char *, ...);' "any number of arguments"
in_c 'AYNA() void f(AYNA(count(m)) int *x, int n);' "neither an integer parameter"
in_c 'AYNA() void f(AYNA(out) int x);' "'out' is for a pointer"
in_c 'AYNA(getter("x")) int f(void);' "must be a method"
in_c 'void spawn(void); AYNA_RULE("spwan()")' "did you mean 'spawn()'?"
in_cxx 'template <class T> AYNA() void f(T);' "cannot reflect it"

# Other people's structs.
field 'AYNA(live_if(mdoe == 1)) int x; int mode;' "did you mean 'mode'?"
field 'AYNA(each(count(n[index]))) int *x[3]; int n[2];' "outside the array"
field 'AYNA(count(n), each(count(n))) int **x; int n;' "fixed array"
field 'AYNA(allocator(a, b)) char *x;' "goes with 'owned'"
in_c 'typedef AYNA(values("KEY_*")) int Key;' "no integer constant or macro matches"

# What cannot be described.
in_cxx 'struct AYNA() A { AYNA(owned, count(n)) void (*(*p)[2])(); int n; };' "wrap it in a struct"
field 'long double x;' "cannot describe 'A.x'" "AYNA(skip)"
in_c 'struct B { int n; int x[]; }; struct AYNA() A { struct B *b; };' "flexible array" "because 'A.b' uses it"
in_cxx 'struct AYNA() A { int &x; };' "a reference"
in_cxx 'struct S { ~S(); }; union AYNA() A { S s; };' "std::variant"
in_cxx 'template <class K> struct AYNA(adapter(set)) Set {}; struct AYNA() A { Set<A *> x; };' "a key must be a value"
in_cxx 'struct AYNA(adapter(lsit)) L {};' "no adapter called"

# Under a wildcard that is only a warning.
printf '#include <ayna/annotate.h>\nstruct lib_A { long double x; };\nAYNA_RULE("lib_*")\n' >loose.h
expect 0 ayna gen loose.h --module loose -o out
err_has "loose.h:2:" "warning: " "it is opaque"

expect 2 ayna gen loose.h --module my-game -o out
err_has "C identifier"
expect 1 ayna gen absent.h --module game -o out
err_has "absent.h: error: no such file"

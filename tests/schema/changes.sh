#!/usr/bin/env bash
# `ayna schema check` passes each safe change and names each unsafe one. A type holds one change.
# shellcheck source=tests/support/script.sh
source "$AYNA_SOURCE/tests/support/script.sh"

for file in before after safe_before safe_after; do
    printf '#include <%s>\n' map memory optional set string variant vector ayna/ayna.h >$file.hpp
done
unsafe=()

# safe NAME BEFORE AFTER: the declarations in a namespace of that name.
safe() {
    echo "namespace $1 { $2 }" >>safe_before.hpp
    echo "namespace $1 { $3 }" >>safe_after.hpp
}

# breaks NAME BEFORE AFTER WORDS
breaks() {
    echo "namespace $1 { $2 }" >>before.hpp
    echo "namespace $1 { $3 }" >>after.hpp
    unsafe+=("$1" "$4")
}

type() { echo "struct AYNA() T { $1; };"; }
shapes() { echo "struct B { virtual ~B() = default; }; $1 $(type 'std::unique_ptr<B> p')"; }

safe added "$(type 'int a')" "$(type 'float b; int a')"
safe renamed "$(type 'int hp')" "$(type 'AYNA(was("hp")) int health')"
safe recased "$(type 'int hitPoints')" "$(type 'int hitpoints')"
safe wider "$(type 'int16_t a; uint32_t b; float c; int d')" "$(type 'int a; int64_t b; double c, d')"
safe wrapped "$(type 'int a; std::string b')" "$(type 'std::optional<int> a; std::vector<std::string> b')"
safe grown "$(type 'int a[2], b[2]; char c[4]')" "$(type 'int a[3]; std::vector<int> b; std::string c')"
safe to_base "$(type 'int a')" 'struct B { int a; }; struct AYNA() T : B {};'
safe inner "struct A { int x; }; $(type 'A a')" "struct B { int x; }; $(type 'B a')"
safe enums "enum E { A, B }; $(type 'E e')" "enum E { Z, C AYNA(was(\"A\")), B }; $(type 'E e')"
safe subtype "$(shapes 'struct AYNA() D : B {};')" "$(shapes 'struct AYNA(was("D")) E : B {};')"
safe dropped "$(type 'AYNA(transient) int a; int b')" "$(type 'int b')"
safe freeform "$(type 'std::map<std::string, int> a')" "$(type 'ayna_value a')"
safe migrated "$(type 'int a')" \
    'inline void step(ayna_value *, uint32_t) {} struct AYNA(version(1), migrate(step)) T { bool b; };'

breaks removed "$(type 'int hp')" "$(type 'int health')" "if it is now 'health', mark that was(\"hp\")"
breaks narrower "$(type 'int a')" "$(type 'int16_t a')" "not every saved 'int32_t' loads as a 'int16_t'"
breaks signless "$(type 'int8_t a')" "$(type 'uint64_t a')" "'uint64_t'"
breaks rounded "$(type 'double a')" "$(type 'float a')" "'float'"
breaks bits "$(type 'int a : 9')" "$(type 'int a : 8')" "width"
breaks retyped "$(type 'std::string a')" "$(type 'int a')" "'std::string'"
breaks shorter "$(type 'std::string a')" "$(type 'char a[8]')" "'char[8]'"
breaks unwrapped "$(type 'std::optional<int> a')" "$(type 'int a')" "'std::optional<int32_t>'"
breaks deduped "$(type 'std::vector<int> a')" "$(type 'std::set<int> a')" "'std::set<int32_t>'"
breaks unshared "$(type 'std::shared_ptr<T> a')" "$(type 'std::unique_ptr<T> a')" "unique_ptr"
breaks fewer "$(type 'std::variant<int, bool> a')" "$(type 'std::variant<int> a')" "'bool' is no longer"
breaks unsaved "$(type 'int a')" "$(type 'AYNA(transient) int a')" "now \`transient\`"
breaks demanded "$(type 'int a')" "$(type 'int a; AYNA(required) int b')" "must now give"
breaks enums "enum E { A }; $(type 'E e')" "enum E { B }; $(type 'E e')" "if it is now 'B', mark that was(\"A\")"
breaks subtype "$(shapes 'struct AYNA() D : B { int x; };')" "$(shapes 'struct AYNA() E : B { int x; };')" \
    "if it is now 'subtype::E', mark that was(\"subtype::D\")"
breaks moved "$(type 'int a')" "namespace in { $(type 'int a') }" "was(\"moved::T\")"
breaks retagged "$(type 'int k; union AYNA(tag(k)) { AYNA(when(1)) int a; }')" \
    "$(type 'int k; union AYNA(tag(k)) { AYNA(when(2)) int a; }')" "the tag 1 no longer selects 'a'"
breaks older 'struct AYNA(version(2)) T {};' 'struct AYNA(version(1)) T {};' "from 2 to 1"

expect 0 ayna schema export --types safe_before.hpp -o safe.json
expect 0 ayna schema check --types safe_after.hpp safe.json
out_has "still loads whole"

expect 0 ayna schema export --types before.hpp -o before.json
expect 0 ayna schema check --types before.json before.json
expect 1 ayna schema check --types after.hpp before.json
out_is "$((${#unsafe[@]} / 2)) changes would lose or refuse saved data"
all=$err
for ((i = 0; i < ${#unsafe[@]}; i += 2)); do
    err=$(grep -A1 "error: ${unsafe[i]}::" <<<"$all" || true)
    err_has "${unsafe[i + 1]}" "fix: "
done

expect 0 ayna schema export --types before.hpp -o again.json
cmp before.json again.json
echo '{"ayna_schema": 99}' >future.json
expect 1 ayna schema check --types before.json future.json
err_has "future.json" "version 99"
expect 2 ayna schema exprot --types before.json
err_has "did you mean 'export'"

/* Ayna's side of reading and writing the small scene in any format. */
#ifndef BENCHMARKS_PEERS_SYNTAX_SIDE_HPP
#define BENCHMARKS_PEERS_SYNTAX_SIDE_HPP

#include "harness/bench.hpp"
#include "workloads/digest.hpp"
#include "workloads/make.hpp"

namespace bench {

class syntax_side {
public:
    static constexpr size_t entities = scene_entities / 10;

    explicit syntax_side(const ayna_syntax *format) : syntax(format) {
        ok(ayna_write(syntax, source, nullptr, &buffer, &error));
        text = ayna::view(buffer);
        ayna_string_set(&buffer, "");
    }
    syntax_side(const syntax_side &) = delete;
    syntax_side &operator=(const syntax_side &) = delete;
    ~syntax_side() { ayna_string_fini(&buffer); }

    const Scene &scene() const { return *static_cast<const Scene *>(ayna_ref(source).data); }

    ayna::root read(std::string_view from) const {
        ayna::root root;
        ok(ayna_read(syntax, ayna_ref_type(source), from.data(), from.size(), nullptr, root.out(),
                     &error));
        return root;
    }

    void check(ayna_ref copy) const {
        require(digest_as<Scene>(copy) == digest(scene()), "the scene to read back");
    }

    contestant reading() {
        return {[this] { latest = read(text); },
                [this] {
                    check(latest);
                    latest = ayna::root();
                }};
    }

    contestant writing() {
        return {[this] { ok(ayna_write(syntax, source, nullptr, &buffer, &error)); },
                [this] {
                    check(read(ayna::view(buffer)));
                    ayna_string_set(&buffer, "");
                }};
    }

    std::string text;

private:
    const ayna_syntax *syntax;
    ayna::root source = make_scene(entities);
    ayna::root latest;
    ayna_string buffer{};
};

} // namespace bench

#endif

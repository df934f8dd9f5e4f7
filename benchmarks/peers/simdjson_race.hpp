/* Races Ayna against simdjson on reading and writing objects of type `T`. */
#ifndef BENCHMARKS_PEERS_SIMDJSON_RACE_HPP
#define BENCHMARKS_PEERS_SIMDJSON_RACE_HPP

#include "simdjson_read.hpp"
#include "simdjson_write.hpp"
#include "workloads/digest.hpp"

namespace bench {

/** One large object, or many small ones that a run takes in turn. */
struct inputs {
    std::vector<ayna::root> roots;

    inputs() = default;
    inputs(ayna::root only) { roots.push_back(std::move(only)); }

    race_options options() const { return {roots.size(), roots.size() == 1}; }
};

template <bool Compact>
std::string json_by_ayna(ayna_ref object) {
    ayna_write_options options{};
    options.compact = Compact;
    ayna_string text{};
    ok(ayna_json_write(object, &options, &text, &error));
    std::string copy(ayna::view(text));
    ayna_string_fini(&text);
    return copy;
}

/** Checks an object that simdjson filled, and empties it. */
template <class T, class Memory>
void check_filled(T &object, ayna_ref source) {
    require(digest(object) == digest_as<T>(source), "simdjson to read the object");
    if constexpr (std::is_trivial_v<T> && !Memory::is_arena)
        ok(ayna_fini(ayna_ref_of(ayna_ref_type(source), &object), &error));
    object = T{};
}

template <class T, class Memory = heap_memory, key_order Order = key_order::declared>
result race_reading(const inputs &sources, std::string (*to_json)(ayna_ref) = json_by_ayna<true>) {
    const size_t count = sources.roots.size();
    const ayna_type *type = ayna_ref_type(sources.roots[0]);
    std::vector<simdjson::padded_string> texts;
    texts.reserve(count);
    for (ayna_ref source : sources.roots)
        texts.emplace_back(to_json(source));

    ayna::arena_ptr arena(Memory::is_arena ? ayna_arena_create() : nullptr);
    ayna_read_options options{};
    options.arena = arena.get();
    std::vector<ayna_ref> roots(count);
    auto run_ayna = [&] {
        for (size_t i = 0; i < count; i++)
            ok(ayna_json_read(type, texts[i].data(), texts[i].size(), &options, &roots[i], &error));
    };
    auto check_ayna = [&] {
        for (size_t i = 0; i < count; i++) {
            require(digest_as<T>(roots[i]) == digest_as<T>(sources.roots[i]),
                    "Ayna to read the object");
            if (!arena)
                ayna_destroy(roots[i].data);
        }
        if (arena)
            ayna_arena_reset(arena.get());
    };

    simdjson_reader<Memory, Order> reader;
    std::vector<T> objects(count);
    auto run_peer = [&] {
        for (size_t i = 0; i < count; i++)
            reader.read_document(texts[i], objects[i]);
    };
    auto check_peer = [&] {
        for (size_t i = 0; i < count; i++)
            check_filled<T, Memory>(objects[i], sources.roots[i]);
        if constexpr (Memory::is_arena)
            reader.memory.reset();
    };
    return race({run_ayna, check_ayna}, {run_peer, check_peer}, sources.options());
}

/** Each object goes to a buffer of its own, which later runs reuse. */
template <class T>
result race_writing(const inputs &sources) {
    const size_t count = sources.roots.size();
    simdjson::dom::parser validator;
    simdjson_reader<> reader;
    auto check_text = [&](std::string_view text, size_t i) {
        // On-Demand passes over what it is not asked for, so another parser checks the syntax.
        simdjson::padded_string padded(text);
        require(validator.parse(padded).error() == simdjson::SUCCESS, "valid JSON");
        T object{};
        reader.read_document(padded, object);
        check_filled<T, heap_memory>(object, sources.roots[i]);
    };

    ayna_write_options options{};
    options.compact = true;
    std::vector<ayna_string> buffers(count);
    auto run_ayna = [&] {
        for (size_t i = 0; i < count; i++)
            ok(ayna_json_write(sources.roots[i], &options, &buffers[i], &error));
    };
    auto check_ayna = [&] {
        for (size_t i = 0; i < count; i++) {
            check_text(ayna::view(buffers[i]), i);
            ayna_string_set(&buffers[i], "");
        }
    };

    std::vector<simdjson_writer> writers(count);
    std::vector<std::string_view> texts(count);
    auto run_peer = [&] {
        for (size_t i = 0; i < count; i++)
            texts[i] =
                writers[i].write_document(*static_cast<const T *>(ayna_ref(sources.roots[i]).data));
    };
    auto check_peer = [&] {
        for (size_t i = 0; i < count; i++)
            check_text(std::exchange(texts[i], {}), i);
    };

    result scores = race({run_ayna, check_ayna}, {run_peer, check_peer}, sources.options());
    for (ayna_string &buffer : buffers)
        ayna_string_fini(&buffer);
    return scores;
}

} // namespace bench

#endif

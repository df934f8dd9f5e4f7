/* Reads the workloads with simdjson's On-Demand parser, into the same structs that Ayna fills. */
#ifndef BENCHMARKS_PEERS_SIMDJSON_READ_HPP
#define BENCHMARKS_PEERS_SIMDJSON_READ_HPP

#include <algorithm>
#include <cstdlib>
#include <memory_resource>

#include <simdjson.h>

#include "harness/bench.hpp"
#include "workloads/members.hpp"

namespace bench {

/** Memory that `ayna_fini` can free. */
struct heap_memory {
    static constexpr bool is_arena = false;
    static void *take(size_t size) { return std::malloc(size); }
};

/** A bump allocator over one buffer. Only the pages that it uses become resident. */
class arena_memory {
public:
    static constexpr bool is_arena = true;
    void *take(size_t size) { return bump_.allocate(size, alignof(uint64_t)); }
    void reset() { bump_.release(); }

private:
    static constexpr size_t capacity = size_t{1} << 28;
    std::unique_ptr<char[]> buffer_{new char[capacity]};
    std::pmr::monotonic_buffer_resource bump_{buffer_.get(), capacity};
};

/** Asking for keys in their known order is simdjson's fastest way, where the text allows it. */
enum class key_order { declared, any };

template <class Memory = heap_memory, key_order Order = key_order::declared>
class simdjson_reader {
public:
    Memory memory;

    template <class T>
    void read_document(const simdjson::padded_string &text, T &out) {
        simdjson::ondemand::document document = parser_.iterate(text);
        read_struct(document.get_object(), out);
    }

private:
    using value = simdjson::ondemand::value;
    using object = simdjson::ondemand::object;

    /* Lists are gathered here, and then allocated once at their final size. */
    template <class T>
    static inline std::vector<T> gathered;

    template <class T>
    [[gnu::always_inline]] void read(value from, T &out) {
        if constexpr (std::is_same_v<T, bool>)
            out = from.get_bool();
        else if constexpr (std::is_floating_point_v<T>)
            out = static_cast<T>(from.get_double().value());
        else if constexpr (std::is_integral_v<T>)
            out = static_cast<T>(from.get_uint64().value());
        else if constexpr (std::is_enum_v<T>)
            out = kind_named(from.get_string());
        else if constexpr (is_text<T>)
            store(from.get_string().value(), out);
        else if constexpr (is_list<T>)
            read_list(from, out);
        else
            read_struct(from.get_object(), out);
    }

    template <class T>
    [[gnu::always_inline]] void read_struct(object from, T &out) {
        if constexpr (Order == key_order::declared) {
            members<T>::each(out, [&](key name, auto &member) __attribute__((always_inline)) {
                this->read(from.find_field(name.name), member);
            });
        } else {
            for (simdjson::ondemand::field field : from) {
                std::string_view found = field.escaped_key();
                members<T>::each(out, [&](key name, auto &member) __attribute__((always_inline)) {
                    if (found == name.name)
                        this->read(field.value(), member);
                });
            }
        }
    }

    void read_struct(object from, item_map &out) {
        for (simdjson::ondemand::field field : from) {
            std::string_view name = field.unescaped_key(false);
            read(field.value(), out.emplace_hint(out.end(), name, 0)->second);
        }
    }

    void read_struct(object from, shape_ptr &out) {
        std::string_view type = from.find_field("$type").get_string();
        require(read_if<cpp::Sphere>(type, from, out) || read_if<cpp::Box>(type, from, out) ||
                    read_if<cpp::Capsule>(type, from, out),
                "a known shape");
    }

    template <class Subtype>
    bool read_if(std::string_view type, object &from, shape_ptr &out) {
        if (type != members<Subtype>::type_name)
            return false;
        out = std::make_unique<Subtype>();
        read_struct(from, static_cast<Subtype &>(*out));
        return true;
    }

    template <class List>
    void read_list(value from, List &out) {
        auto &all = gathered<element_of<List>>;
        for (value element : from.get_array())
            read(element, all.emplace_back());
        store(all, out);
        all.clear();
    }

    static Kind kind_named(std::string_view name) {
        const auto *found = std::find(std::begin(kind_names), std::end(kind_names), name);
        require(found != std::end(kind_names), "a known kind");
        return static_cast<Kind>(found - std::begin(kind_names));
    }

    static void store(std::string_view text, std::string &out) { out = text; }

    void store(std::string_view text, ayna_string &out) {
        char *bytes = out.local.text;
        if (text.size() <= AYNA_STRING_LOCAL_MAX) {
            out.local.length = static_cast<unsigned char>(text.size());
        } else {
            auto length = static_cast<uint32_t>(text.size());
            bytes = static_cast<char *>(memory.take(length + 1));
            out.local.length = AYNA_STRING_REMOTE;
            out.remote.text = bytes;
            out.remote.length = length;
            out.remote.capacity = Memory::is_arena ? 0 : length;
        }
        bytes[text.copy(bytes, text.size())] = '\0';
    }

    template <class T>
    static void store(std::vector<T> &all, std::vector<T> &out) {
        out.assign(std::make_move_iterator(all.begin()), std::make_move_iterator(all.end()));
    }

    template <class T, class Array>
    void store(std::vector<T> &all, Array &out) {
        if (all.empty())
            return;
        out.data = static_cast<T *>(memory.take(all.size() * sizeof(T)));
        out.count = all.size();
        out.capacity = Memory::is_arena ? 0 : all.size();
        std::copy(all.begin(), all.end(), out.data);
    }

    simdjson::ondemand::parser parser_;
};

} // namespace bench

#endif

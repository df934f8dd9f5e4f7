/* Writes the workloads as compact JSON with simdjson's string builder. */
#ifndef BENCHMARKS_PEERS_SIMDJSON_WRITE_HPP
#define BENCHMARKS_PEERS_SIMDJSON_WRITE_HPP

#include <simdjson.h>

#include "workloads/members.hpp"

namespace bench {

class simdjson_writer {
public:
    /** The text lasts until the next call, which reuses its memory. */
    template <class T>
    std::string_view write_document(const T &value) {
        out_.clear();
        write(value);
        return out_.view();
    }

private:
    template <class T>
    void write(const T &value) {
        if constexpr (std::is_arithmetic_v<T>) {
            out_.append(value);
        } else if constexpr (std::is_enum_v<T>) {
            write_plain(kind_names[value]);
        } else if constexpr (is_text<T>) {
            out_.escape_and_append_with_quotes(text_of(value));
        } else if constexpr (is_list<T>) {
            out_.start_array();
            separated(elements(value), [&](const auto &element) { this->write(element); });
            out_.end_array();
        } else {
            out_.start_object();
            write_members(value, true);
            out_.end_object();
        }
    }

    void write(const item_map &items) {
        out_.start_object();
        separated(items, [&](const item_map::value_type &item) {
            write(item.first);
            out_.append_colon();
            write(item.second);
        });
        out_.end_object();
    }

    void write(const shape_ptr &shape) {
        with_subtype(*shape, [&](const auto &typed) {
            out_.append_raw(R"({"$type":)");
            write_plain(members<std::decay_t<decltype(typed)>>::type_name);
            this->write_members(typed, false);
            out_.end_object();
        });
    }

    template <class T>
    [[gnu::always_inline]] void write_members(const T &object, bool is_first) {
        members<T>::each(object, [&](key name, const auto &member) __attribute__((always_inline)) {
            out_.append_raw(name.json.substr(std::exchange(is_first, false) ? 1 : 0));
            this->write(member);
        });
    }

    /* A name that needs no escapes. */
    void write_plain(std::string_view name) {
        out_.append('"');
        out_.append_raw(name);
        out_.append('"');
    }

    template <class Range, class Write>
    void separated(const Range &all, Write write_one) {
        bool is_first = true;
        for (const auto &each : all) {
            if (!std::exchange(is_first, false))
                out_.append_comma();
            write_one(each);
        }
    }

    simdjson::builder::string_builder out_;
};

} // namespace bench

#endif

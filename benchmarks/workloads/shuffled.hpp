/* JSON as another program might write it: indented by tabs, each object's keys in a random order.
 */
#ifndef BENCHMARKS_WORKLOADS_SHUFFLED_HPP
#define BENCHMARKS_WORKLOADS_SHUFFLED_HPP

#include <charconv>

#include "members.hpp"
#include "random.hpp"

namespace bench {

inline std::string indented_lines(char open, const std::vector<std::string> &lines, size_t depth,
                                  char close) {
    std::string text(1, open);
    for (const std::string &line : lines)
        text.append(text.size() > 1 ? ",\n" : "\n").append(depth + 1, '\t').append(line);
    if (!lines.empty())
        text.append("\n").append(depth, '\t');
    return text + close;
}

/** For a scene, whose strings need no escapes. */
template <class T>
std::string shuffled_json(const T &value, dice &roll, size_t depth = 0) {
    auto quoted = [](std::string_view text) { return '"' + std::string(text) + '"'; };
    std::vector<std::string> lines;
    if constexpr (std::is_same_v<T, bool>) {
        return value ? "true" : "false";
    } else if constexpr (std::is_arithmetic_v<T>) {
        char digits[32];
        return {digits, std::to_chars(digits, std::end(digits), value).ptr};
    } else if constexpr (std::is_enum_v<T>) {
        return quoted(kind_names[value]);
    } else if constexpr (is_text<T>) {
        return quoted(text_of(value));
    } else if constexpr (is_list<T>) {
        for (const auto &element : elements(value))
            lines.push_back(shuffled_json(element, roll, depth + 1));
        return indented_lines('[', lines, depth, ']');
    } else {
        members<T>::each(value, [&](key name, const auto &member) {
            lines.push_back(quoted(name.name) + ": " + shuffled_json(member, roll, depth + 1));
            lines.back().swap(lines[roll.between(0, lines.size() - 1)]);
        });
        return indented_lines('{', lines, depth, '}');
    }
}

} // namespace bench

#endif

#include "contents.hpp"

#include <algorithm>

#include "support/check.h"

static std::string leaf_text(ayna_ref value) {
    ayna_error error;
    const ayna_type *type = ayna_ref_type(value);
    if (ayna_type_kind(type) == AYNA_KIND_STRING) {
        ayna_text_view view{};
        assert_ok(ayna_get_string(value, "", &view, &error));
        return {view.text, view.length};
    }
    uint32_t bits = 0;
    assert_in_range(ayna_type_size(type), 1, sizeof bits);
    memcpy(&bits, value.data, ayna_type_size(type));
    return std::to_string(bits);
}

void contents::add(ayna_ref value, const std::string &path) {
    ayna_error error;
    ayna_ref part{};
    const ayna_type *type = ayna_ref_type(value);
    switch (ayna_type_kind(type)) {
    case AYNA_KIND_STRUCT:
        objects[ayna_type_short_name(type)]++;
        lines.push_back(path + " is a " + ayna_type_name(type));
        for (size_t i = 0; i < ayna_type_field_count(type); i++) {
            const ayna_field *field = ayna_type_field(type, i);
            assert_ok(ayna_ref_member(value, field, &part, &error));
            add(part, path + "." + ayna_field_name(field));
        }
        break;
    case AYNA_KIND_LIST: {
        size_t count = 0;
        assert_ok(ayna_ref_count(value, &count, &error));
        for (size_t i = 0; i < count; i++) {
            assert_ok(ayna_ref_element(value, i, &part, &error));
            add(part, path + "[" + std::to_string(i) + "]");
        }
        break;
    }
    case AYNA_KIND_POINTER:
        assert_ok(ayna_ref_target(value, &part, &error));
        if (part.data) {
            targets[ayna_type_short_name(ayna_ref_type(part))]++;
            add(part, path);
        } else {
            lines.push_back(path + " is null");
        }
        break;
    default: lines.push_back(path + " = " + leaf_text(value));
    }
}

void assert_same_contents(ayna_ref actual, ayna_ref expected) {
    contents a, b;
    a.add(actual);
    b.add(expected);
    for (size_t i = 0; i < std::min(a.lines.size(), b.lines.size()); i++)
        assert_string_equal(a.lines[i].c_str(), b.lines[i].c_str());
    assert_int_equal(a.lines.size(), b.lines.size());
}

#include "audit.hpp"

#include <algorithm>
#include <cstdlib>

#include <ayna/ayna.hpp>

#include "support/check.h"

namespace {

size_t significant_digits(const std::string &number) {
    std::string digits = number.substr(0, number.find_first_of("eE"));
    digits.erase(std::remove(digits.begin(), digits.end(), '.'), digits.end());
    return digits.size() - std::min(digits.size(), digits.find_first_not_of("-0"));
}

uint32_t bits_at(const void *number) {
    uint32_t bits = 0;
    memcpy(&bits, number, sizeof bits);
    return bits;
}

const ayna_value *find(const ayna_value &map, std::string_view key) {
    return ayna_value_find(&map, key.data(), key.size());
}

/* Takes the document's shape from a dynamic value. That keeps the order of keys, so its numbers
 * come in the same order as those of the text, where their spelling is. */
class comparison {
public:
    comparison(audit &counts, const std::string &text) : counts_(counts), rest_(text.c_str()) {}

    void compare(ayna_ref value, const ayna_value &node) {
        switch (ayna_type_kind(ayna_ref_type(value))) {
        case AYNA_KIND_STRUCT: return compare_struct(value, node);
        case AYNA_KIND_LIST: return compare_list(value, node);
        case AYNA_KIND_POINTER: return compare_pointer(value, node);
        case AYNA_KIND_FLOAT: return compare_float(value, next_number());
        case AYNA_KIND_INT32:
            assert_int_equal(*static_cast<int *>(value.data), std::stoi(next_number()));
            return;
        case AYNA_KIND_BOOL:
            assert_int_equal(node.kind, AYNA_VALUE_BOOL);
            assert_int_equal(*static_cast<bool *>(value.data), node.as.boolean);
            return;
        default:
            assert_int_equal(node.kind, AYNA_VALUE_STRING);
            assert_true(*static_cast<std::string *>(value.data) == ayna::view(node.as.string));
        }
    }

    /** Empty after the last. */
    std::string next_number() {
        for (rest_ += strcspn(rest_, "\"-0123456789"); *rest_ == '"';
             rest_ += 1 + strcspn(rest_ + 1, "\"-0123456789"))
            for (rest_++; *rest_ != '"'; rest_++)
                rest_ += *rest_ == '\\';
        std::string number(rest_, strspn(rest_, "+-.0123456789eE"));
        rest_ += number.size();
        return number;
    }

private:
    void compare_float(ayna_ref value, const std::string &number) {
        float expected = std::strtof(number.c_str(), nullptr);
        assert_int_equal(bits_at(value.data), bits_at(&expected));
        counts_.floats++;
        counts_.floats_as_integers += number.find_first_of(".eE") == std::string::npos;
        counts_.negative_zeroes += bits_at(value.data) == UINT32_C(0x80000000);
        counts_.floats_over_nine_digits += significant_digits(number) > 9;
    }

    void compare_struct(ayna_ref object, const ayna_value &node) {
        const ayna_type *type = ayna_ref_type(object);
        assert_int_equal(node.kind, AYNA_VALUE_MAP);
        counts_.objects[ayna_type_short_name(type)]++;
        for (size_t i = 0; i < node.as.map.count; i++) {
            const ayna_value_entry &entry = node.as.map.data[i];
            if (const ayna_field *field =
                    ayna_type_find_field(type, ayna_string_text(&entry.key))) {
                compare(member(object, field), entry.value);
            } else {
                counts_.unknown_keys++;
                pass_over(entry.value);
            }
        }
        for (size_t i = 0; i < ayna_type_field_count(type); i++)
            if (!find(node, ayna_field_name(ayna_type_field(type, i))))
                compare_missing(object, ayna_type_field(type, i));
    }

    void compare_missing(ayna_ref object, const ayna_field *field) {
        const ayna_type *type = ayna_ref_type(object);
        ayna_ref fresh{};
        assert_ok(ayna_default(type, &fresh, &error));
        assert_same_contents(member(object, field), member(fresh, field));
        counts_.missing[std::string(ayna_type_short_name(type)) + "." + ayna_field_name(field)]++;
    }

    void compare_list(ayna_ref list, const ayna_value &node) {
        size_t count = 0;
        assert_ok(ayna_ref_count(list, &count, &error));
        assert_int_equal(node.kind, AYNA_VALUE_LIST);
        assert_int_equal(count, node.as.list.count);
        for (size_t i = 0; i < count; i++) {
            ayna_ref element{};
            assert_ok(ayna_ref_element(list, i, &element, &error));
            compare(element, node.as.list.data[i]);
        }
    }

    void compare_pointer(ayna_ref pointer, const ayna_value &node) {
        ayna_ref target{};
        assert_ok(ayna_ref_target(pointer, &target, &error));
        assert_int_equal(target.data == nullptr, node.kind == AYNA_VALUE_NULL);
        if (!target.data)
            return;
        const ayna_value *name = find(node, "$typeName"), *context = find(node, "$context");
        if (!name || !context) {
            fail_msg("a pointer lacks $typeName or $context");
            return;
        }
        assert_string_equal(ayna_type_short_name(ayna_ref_type(target)),
                            ayna_string_text(&name->as.string));
        counts_.pointers++;
        counts_.pointers_with_context_first += context < name;
        compare(target, *context);
    }

    void pass_over(const ayna_value &node) {
        if (node.kind == AYNA_VALUE_INT || node.kind == AYNA_VALUE_FLOAT)
            next_number();
        for (size_t i = 0; node.kind == AYNA_VALUE_MAP && i < node.as.map.count; i++)
            pass_over(node.as.map.data[i].value);
    }

    ayna_ref member(ayna_ref object, const ayna_field *field) {
        ayna_ref found{};
        assert_ok(ayna_ref_member(object, field, &found, &error));
        return found;
    }

    audit &counts_;
    const char *rest_;
    ayna_error error{};
};

} // namespace

void audit::add(ayna_ref object, const std::string &text) {
    ayna_error error;
    ayna::root document;
    const ayna_type *dynamic =
        ayna_registry_find(ayna_type_registry(ayna_ref_type(object)), "ayna_value");
    assert_ok(ayna_json_read(dynamic, text.data(), text.size(), nullptr, document.out(), &error));
    comparison walk(*this, text);
    walk.compare(object, *static_cast<const ayna_value *>(ayna_ref(document).data));
    assert_true(walk.next_number().empty());
}

/* Holds a loaded object against its text, value by value, and counts what the text has. */
#ifndef TESTS_PICCOLO_AUDIT_HPP
#define TESTS_PICCOLO_AUDIT_HPP

#include "contents.hpp"

struct audit {
    tally objects; /**< Structs that the text spells out, by short type name. */
    tally missing; /**< Fields that it leaves out, as `Type.field`. */
    size_t unknown_keys = 0;
    size_t pointers = 0;
    size_t pointers_with_context_first = 0;
    size_t floats = 0;
    size_t floats_as_integers = 0;
    size_t negative_zeroes = 0;
    size_t floats_over_nine_digits = 0;

    /** `text` is in Piccolo's style. Numbers must match the C library's reading of it, bit for bit,
     *  and fields that it leaves out must have their defaults. */
    void add(ayna_ref object, const std::string &text);
};

#endif

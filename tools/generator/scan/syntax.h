/* Just enough of C's syntax to take the text of a mark apart. */
#ifndef AYNA_GENERATOR_SYNTAX_H
#define AYNA_GENERATOR_SYNTAX_H

#include <stdint.h>

#include "generator/pool.h"

typedef struct number {
    bool is_real, is_negative;
    uint64_t bits; /* An integer's, in two's complement. */
    double real;   /* Set for integers too. */
} number;

bool syntax_starts_name(const char *text);

/* The end of the literal, name or single character at `text`. A name includes any `::`. */
const char *syntax_token_end(const char *text);

/* The end of the bracketed group that opens at `text`; NULL if it does not close. */
const char *syntax_group_end(const char *text);

/* Splits at commas outside brackets and literals, and trims. Types count `<>` as brackets. */
words syntax_split(pool *memory, const char *text, bool has_types);

/* The contents of one or more adjacent string literals; NULL if `text` is anything else. */
const char *syntax_string(pool *memory, const char *text);

/* Reads one literal with an optional sign, or `true` or `false`. */
bool syntax_number(const char *text, number *value);

/* Whether an integer fits a type of `width` bits. */
bool number_fits(number value, unsigned width, bool is_signed);
const char *number_text(pool *memory, number value);

#endif

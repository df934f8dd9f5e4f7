/* dragonbox and fast_float, for C. Floats are passed as their bits. */
#ifndef TESTS_NUMBER_ORACLE_H
#define TESTS_NUMBER_ORACLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The shortest digits of a finite value that is not zero, with no zeros at their end. */
uint64_t oracle_digits(bool is_double, uint64_t bits, int *exponent);

uint64_t oracle_parse(bool is_double, const char *text, size_t length);

#ifdef __cplusplus
}
#endif

#endif

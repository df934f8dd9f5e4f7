#include "oracle.h"

#include <cstring>

#include <dragonbox/dragonbox.h>
#include <fast_float/fast_float.h>

namespace {

template <class Real, class Bits>
uint64_t digits_of(Bits bits, int *exponent) {
    Real value;
    std::memcpy(&value, &bits, sizeof value);
    auto decimal = jkj::dragonbox::to_decimal(value);
    *exponent = decimal.exponent;
    return decimal.significand;
}

template <class Real, class Bits>
uint64_t parse(const char *text, size_t length) {
    Real value = 0;
    fast_float::from_chars(text, text + length, value);
    Bits bits;
    std::memcpy(&bits, &value, sizeof bits);
    return bits;
}

} // namespace

uint64_t oracle_digits(bool is_double, uint64_t bits, int *exponent) {
    return is_double ? digits_of<double>(bits, exponent)
                     : digits_of<float>(static_cast<uint32_t>(bits), exponent);
}

uint64_t oracle_parse(bool is_double, const char *text, size_t length) {
    return is_double ? parse<double, uint64_t>(text, length) : parse<float, uint32_t>(text, length);
}

/* Numbers in memory: every width and bit-field is loaded to, and stored from, 64 bits. */
#ifndef AYNA_CORE_NUMBER_H
#define AYNA_CORE_NUMBER_H

#include "core/records.h"

/* An integer, sign-extended if `kind` is signed. Members may be packed, hence `memcpy`. */
static AYNA_INLINE uint64_t ayna_load_integer(unsigned kind, const void *data) {
#define AYNA_LOAD(Type)                                                                            \
    {                                                                                              \
        Type value;                                                                                \
        memcpy(&value, data, sizeof value);                                                        \
        return (uint64_t)(int64_t)value;                                                           \
    }
    switch (kind) {
    case AYNA_KIND_INT8: AYNA_LOAD(int8_t)
    case AYNA_KIND_INT16: AYNA_LOAD(int16_t)
    case AYNA_KIND_INT32: AYNA_LOAD(int32_t)
    case AYNA_KIND_BOOL:
    case AYNA_KIND_UINT8: AYNA_LOAD(uint8_t)
    case AYNA_KIND_UINT16: AYNA_LOAD(uint16_t)
    case AYNA_KIND_UINT32: AYNA_LOAD(uint32_t)
    default: AYNA_LOAD(int64_t)
    }
#undef AYNA_LOAD
}

/* Stores the low bits of `bits`. */
static AYNA_INLINE void ayna_store_integer(unsigned kind, void *data, uint64_t bits) {
    switch (ayna_scalar_size(kind)) {
    case 1: memcpy(data, &(uint8_t){(uint8_t)bits}, 1); break;
    case 2: memcpy(data, &(uint16_t){(uint16_t)bits}, 2); break;
    case 4: memcpy(data, &(uint32_t){(uint32_t)bits}, 4); break;
    default: memcpy(data, &bits, 8); break;
    }
}

static AYNA_INLINE double ayna_load_real(unsigned kind, const void *data) {
    if (kind == AYNA_KIND_FLOAT) {
        float narrow;
        memcpy(&narrow, data, sizeof narrow);
        return (double)narrow;
    }
    double wide;
    memcpy(&wide, data, sizeof wide);
    return wide;
}

/* Whether a sign and 64 bits fit an integer of `width` bits. */
static AYNA_INLINE bool ayna_integer_fits(bool is_signed, unsigned width, bool is_negative,
                                          uint64_t bits) {
    uint64_t largest = UINT64_MAX >> (64 - width) >> is_signed;
    return is_negative ? is_signed && ~bits <= largest : bits <= largest;
}

/* A bit-field, not sign-extended. Only the bytes that it touches are accessed. */
uint64_t ayna_load_bits(const void *data, unsigned offset, unsigned width);
void ayna_store_bits(void *data, unsigned offset, unsigned width, uint64_t bits);

/* An integer, enum or bool field at `data`, however it is packed. */
uint64_t ayna_field_load(const ayna_field *field, const void *data);
void ayna_field_store(const ayna_field *field, void *data, uint64_t bits);

/* The width of an integer field in bits. */
static inline unsigned ayna_field_width(const ayna_field *field) {
    return field->bit_width ? field->bit_width : 8 * ayna_scalar_size(field->scalar);
}

static inline uint64_t ayna_sibling_load(ayna_sibling sibling, const void *value) {
    return ayna_field_load(sibling.field, (const char *)value + sibling.distance);
}

static inline void ayna_sibling_store(ayna_sibling sibling, void *value, uint64_t bits) {
    ayna_field_store(sibling.field, (char *)value + sibling.distance, bits);
}

#endif

#include "core/number.h"

/* The part of a bit-field that lies in one byte. */
typedef struct piece {
    unsigned width;
    unsigned in_byte;  /* Its shift within the byte. */
    unsigned in_value; /* Its shift within the value. */
} piece;

/* Little-endian targets allocate bits from the least significant, big-endian from the most. */
static piece piece_at(unsigned offset, unsigned width, unsigned done) {
    unsigned first = (offset + done) % 8;
    unsigned taken = width - done < 8 - first ? width - done : 8 - first;
    if (AYNA_BIG_ENDIAN)
        return (piece){taken, 8 - first - taken, width - done - taken};
    return (piece){taken, first, done};
}

uint64_t ayna_load_bits(const void *data, unsigned offset, unsigned width) {
    const unsigned char *byte = data;
    uint64_t bits = 0;
    for (unsigned done = 0; done < width; byte++) {
        piece part = piece_at(offset, width, done);
        bits |= (uint64_t)((unsigned)*byte >> part.in_byte & ((1U << part.width) - 1))
                << part.in_value;
        done += part.width;
    }
    return bits;
}

void ayna_store_bits(void *data, unsigned offset, unsigned width, uint64_t bits) {
    unsigned char *byte = data;
    for (unsigned done = 0; done < width; byte++) {
        piece part = piece_at(offset, width, done);
        unsigned mask = ((1U << part.width) - 1) << part.in_byte;
        unsigned fresh = (unsigned)(bits >> part.in_value) << part.in_byte;
        *byte = (unsigned char)((*byte & ~mask) | (fresh & mask));
        done += part.width;
    }
}

uint64_t ayna_field_load(const ayna_field *field, const void *data) {
    if (!field->bit_width)
        return ayna_load_integer(field->scalar, data);
    uint64_t bits = ayna_load_bits(data, field->bit_offset, field->bit_width);
    uint64_t sign = ayna_kind_is_signed(field->scalar) ? UINT64_C(1) << (field->bit_width - 1) : 0;
    return (bits ^ sign) - sign;
}

void ayna_field_store(const ayna_field *field, void *data, uint64_t bits) {
    if (field->bit_width)
        ayna_store_bits(data, field->bit_offset, field->bit_width, bits);
    else
        ayna_store_integer(field->scalar, data, bits);
}

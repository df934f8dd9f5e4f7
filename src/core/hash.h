/* The one hash function. Type ids are made with it, so its values must never change, and it reads
 * bytes in the same order on every target. */
#ifndef AYNA_CORE_HASH_H
#define AYNA_CORE_HASH_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "platform/compiler.h"

static AYNA_INLINE uint32_t ayna_load_le32(const void *bytes) {
    uint32_t word;
    memcpy(&word, bytes, sizeof word);
#if AYNA_BIG_ENDIAN
    word = __builtin_bswap32(word);
#endif
    return word;
}

static AYNA_INLINE uint64_t ayna_load_le64(const void *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
#if AYNA_BIG_ENDIAN
    word = __builtin_bswap64(word);
#endif
    return word;
}

/* Up to 8 bytes as one word. With the length, it tells any two such texts apart. */
static AYNA_INLINE uint64_t ayna_load_short(const char *text, size_t length) {
    const unsigned char *bytes = (const unsigned char *)text;
    if (length >= 4)
        return ayna_load_le32(bytes) | (uint64_t)ayna_load_le32(bytes + length - 4) << 32;
    if (length == 0)
        return 0;
    return bytes[0] | (uint64_t)bytes[length / 2] << 8 | (uint64_t)bytes[length - 1] << 16;
}

/* For a given `hash`, no two words give the same result. */
static AYNA_INLINE uint64_t ayna_hash_word(uint64_t hash, uint64_t word) {
    hash = (hash ^ word) * UINT64_C(0x9E3779B97F4A7C15);
    hash ^= hash >> 32;
    hash *= UINT64_C(0xD6E8FEB86659FD93);
    return hash ^ hash >> 32;
}

static AYNA_INLINE uint64_t ayna_hash_bytes(uint64_t seed, const void *bytes, size_t length) {
    const char *text = bytes;
    uint64_t hash = seed + (length + 1) * UINT64_C(0xA0761D6478BD642F);
    if (length <= 8)
        return ayna_hash_word(hash, ayna_load_short(text, length));
    for (size_t at = 0; at + 8 < length; at += 8)
        hash = ayna_hash_word(hash, ayna_load_le64(text + at));
    return ayna_hash_word(hash, ayna_load_le64(text + length - 8));
}

static AYNA_INLINE uint64_t ayna_hash_name(const char *name, size_t length) {
    return ayna_hash_bytes(0, name, length);
}

/* Compares two names that are known to have the same length and hash. For up to 8 bytes that
 * already proves them equal, and for longer ones it proves the last word once the others match. */
static AYNA_INLINE bool ayna_same_hashed_name(const char *a, const char *b, size_t length) {
    for (size_t at = 0; at + 8 < length; at += 8)
        if (ayna_load_le64(a + at) != ayna_load_le64(b + at))
            return false;
    return true;
}

#endif

/* Quick paths for JSON. Each recognises only what it expects. Given anything else, errors
 * included, it leaves the position alone and the general path reads the same text again.
 *
 * They read a fixed number of bytes around a position without checking for the end of the text,
 * so they keep away from both ends. */
#ifndef AYNA_TEXT_READ_QUICK_H
#define AYNA_TEXT_READ_QUICK_H

#include "text/json/scan.h"
#include "text/number/short.h"
#include "text/read/reader.h"
#include "text/script.h"

enum { AYNA_QUICK_REACH = 48 };

/* Opens the middle of the text to the quick paths. */
void ayna_quick_allow(ayna_reader *r);

static AYNA_INLINE bool ayna_quick_reaches(const ayna_reader *r, const char *at) {
    return (size_t)(at - r->parser.text) - r->quick_start < r->quick_count;
}

static AYNA_INLINE bool ayna_is_quick(const ayna_reader *r, const ayna_text_plan *plan) {
    return r->quick_count && plan->is_plain && plan->member_count <= 64;
}

/* Reads members of such a struct in any order and layout, for as long as their keys are simple. */
ayna_result ayna_quick_members(ayna_reader *r, const ayna_type *record, char *data,
                               ayna_progress *progress);

/* After an element, reads up to `most` more numbers, bools or enums, and gives how many. */
size_t ayna_quick_run(ayna_reader *r, const ayna_type *element, ayna_quick quick, char *elements,
                      size_t most);

/* Counts the commas of a list that has no strings, comments, lists or objects in it. */
bool ayna_quick_count(const ayna_reader *r, size_t *count);

static AYNA_INLINE bool ayna_quick_matches(const ayna_reader *r, const char *at,
                                           const ayna_script_op *op) {
    if ((size_t)(at - r->parser.text) + op->length - r->quick_start >= r->quick_count)
        return false;
#if AYNA_SSE2
    uint32_t same = 0;
    for (size_t half = 0; half < AYNA_LITERAL_BLOCK; half += 16)
        same |= (uint32_t)_mm_movemask_epi8(
                    _mm_cmpeq_epi8(_mm_loadu_si128((const void *)(at + half)),
                                   _mm_load_si128((const void *)(op->literal + half))))
                << half;
    return (~same & op->mask) == 0 &&
           (op->length <= AYNA_LITERAL_BLOCK || memcmp(at, op->literal, op->length) == 0);
#else
    return memcmp(at, op->literal, op->length) == 0;
#endif
}

/* The script of a struct whose brace is at `offset`, if the text starts as it does. In a text that
 * is laid out in some other way, scripts are tried only now and then. */
static AYNA_INLINE const ayna_script *ayna_quick_script(ayna_reader *r, const ayna_type *type,
                                                        const ayna_text_plan *plan, size_t offset) {
    enum { PATIENCE = 32 };
    if ((++r->script_misses > PATIENCE && r->script_misses % PATIENCE) ||
        offset - r->quick_start >= r->quick_count)
        return NULL;
    const ayna_script *script = ayna_script_of(type, plan, r->is_compact, r->depth);
    if (!script || r->depth + script->depth > r->max_depth ||
        !ayna_quick_matches(r, r->parser.text + offset, script->ops))
        return NULL;
    r->script_misses = 0;
    return script;
}

/* Reads that struct. Where the text leaves the script, the general path finishes it. */
ayna_result ayna_read_script(ayna_reader *r, const ayna_script *script, char *data, size_t offset);

#endif

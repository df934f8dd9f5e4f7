/* The one reader. It goes from tokens straight into an object that already has its defaults.
 *
 * The object can be destroyed at any moment, which is all that a failed read has to do. Functions
 * that take a token are given their value's first, and read the rest. They fail with a bare
 * message, and the nearest `ayna_read_value` adds where it happened. */
#ifndef AYNA_TEXT_READ_READER_H
#define AYNA_TEXT_READ_READER_H

#include <ayna/syntax.h>

#include "object/scalar.h"
#include "text/plan.h"
#include "text/read/lines.h"
#include "text/scratch.h"
#include "text/trail.h"
#include "text/unknown.h"

/* What is needed to aim links once everything is read. */
typedef struct ayna_read_links {
    AYNA_ARRAY(struct ayna_named_object) objects;
    AYNA_ARRAY(struct ayna_pending_link) pending;
    ayna_address_map owners; /* From a shared object to the place of its first owner. */
    ayna_arena arena;
} ayna_read_links;

typedef struct ayna_reader {
    ayna_parser parser;
    const ayna_syntax *syntax;
    /* The positions in JSON that are far enough from its ends for the quick paths. */
    size_t quick_start, quick_count;
    size_t script_misses; /* In a row. */
    bool is_compact;      /* Which scripts to predict with. */
    bool is_pinned;       /* Addresses are being noted, so no struct may move once it is read. */
    bool is_temporary;    /* What is read now is a temporary, such as a key. */
    bool is_located;      /* The error has its position and path. */
    bool is_skipping;     /* What is read now is set aside, and links into it stay null. */
    bool has_after_load;
    /* While migrated data is being read: the real input, and where that data was in it. */
    const char *source;
    size_t source_offset;
    size_t depth, max_depth;
    size_t budget; /* The bytes that the result may still take. */
    ayna_store store;
    ayna_arena scratch;
    ayna_trail *trail;
    ayna_error *error;
    ayna_read_options options;
    /* The object whose "$type" was just found as its first key, so need not be read again. */
    struct {
        const ayna_type *type;
        size_t start, end;
    } named;
    ayna_lines lines;
    ayna_address_map skips; /* From the inside of a large list or map to its end. */
    ayna_read_links links;
    ayna_unknown_keys unknown;
} ayna_reader;

/* Where in the input a token that is being read now came from. */
static inline size_t ayna_source_offset(const ayna_reader *r, size_t offset) {
    return r->source ? r->source_offset : offset;
}

/* report.c */

/* Gives the error the current path and this offset, unless it has its own. Returns `result`. */
AYNA_COLD ayna_result ayna_read_locate(ayna_reader *r, ayna_result result, size_t offset);

#define ayna_read_fail(r, offset, ...)                                                             \
    ayna_read_locate(r, ayna_fail((r)->error, __VA_ARGS__), offset)

/* Hands what is in `r->error` to the warning hook. */
AYNA_COLD void ayna_read_warn(ayna_reader *r, size_t offset);

/* "expected <wanted>, not a list", and so on. */
AYNA_COLD ayna_result ayna_read_expected(ayna_reader *r, const ayna_token *token,
                                         const char *wanted);
AYNA_COLD ayna_result ayna_read_duplicate(ayna_reader *r, const char *key, size_t length,
                                          size_t offset);
AYNA_COLD ayna_result ayna_read_too_large(ayna_reader *r);

/* The syntax, with its errors located. */

static AYNA_INLINE ayna_result ayna_read_checked(ayna_reader *r, ayna_result result) {
    if (AYNA_UNLIKELY(result != AYNA_OK))
        (void)ayna_read_locate(r, result, r->parser.error_offset);
    return result;
}

static inline ayna_result ayna_next_token(ayna_reader *r, ayna_token *token) {
    return ayna_read_checked(r, r->syntax->read_value(&r->parser, token));
}

static inline ayna_result ayna_next_element(ayna_reader *r, bool is_first, bool *has_more) {
    return ayna_read_checked(r, r->syntax->read_element(&r->parser, is_first, has_more));
}

static inline ayna_result ayna_next_key(ayna_reader *r, bool is_first, ayna_token *key) {
    return ayna_read_checked(r, r->syntax->read_key(&r->parser, is_first, key));
}

static inline bool ayna_token_is(const ayna_token *token, const char *text) {
    return token->length == strlen(text) && memcmp(token->text, text, token->length) == 0;
}

static inline bool ayna_token_is_text(const ayna_token *token) {
    return token->kind == AYNA_TOKEN_STRING || token->is_plain;
}

/* Every list or map that is opened goes between this and `r->depth--`. */
static inline ayna_result ayna_read_enter(ayna_reader *r, const ayna_token *opening) {
    if (AYNA_UNLIKELY(r->depth >= r->max_depth))
        return ayna_read_fail(r, opening->offset, AYNA_OVER_LIMIT,
                              "lists and objects are nested more than %zu deep", r->max_depth);
    r->depth++;
    return AYNA_OK;
}

/* Comes before memory for the result is allocated. */
static inline ayna_result ayna_read_spend(ayna_reader *r, size_t count, size_t size) {
    bool is_huge = (count | size) >> (4 * sizeof(size_t)) && size && count > SIZE_MAX / size;
    if (AYNA_UNLIKELY(is_huge || count * size > r->budget))
        return ayna_read_too_large(r);
    r->budget -= count * size;
    return AYNA_OK;
}

/* Whether a container must have its final size before elements of this type are read into it. */
static inline bool ayna_must_stay(const ayna_reader *r, const ayna_type *element) {
    if (element->scalar || element->kind == AYNA_KIND_STRING || element->kind == AYNA_KIND_VALUE)
        return false;
    /* An owned target stays where it is when its pointer moves. */
    bool is_owner = element->kind == AYNA_KIND_POINTER && element->storage == AYNA_STORAGE_OWNED;
    return (r->is_pinned && !is_owner) || ayna_has_trait(element, AYNA_TRAIT_FRAGILE);
}

/* value.c */

ayna_result ayna_read_value(ayna_reader *r, ayna_place place);
ayna_result ayna_read_from_token(ayna_reader *r, ayna_place place, const ayna_token *token);

/* Reads a value that is one step further along the path. */
static AYNA_INLINE ayna_result ayna_read_step(ayna_reader *r, ayna_place place,
                                              ayna_trail_kind kind, const char *text,
                                              size_t length) {
    ayna_trail step = {r->trail, kind, text, length, NULL};
    r->trail = &step;
    ayna_result result = ayna_read_value(r, place);
    r->trail = step.outer;
    return result;
}

/* Rids a container or a pointer of its default contents. */
void ayna_read_clear(ayna_reader *r, ayna_place place);

/* Copies a token's text to the scratch arena, if the next token could overwrite it. */
ayna_result ayna_token_keep(ayna_reader *r, ayna_token *token);

/* scalar.c */

ayna_result ayna_read_scalar(ayna_reader *r, ayna_place place, const ayna_token *token);

/* The number that a token spells, as a float if `kind` is one and else as an integer. */
ayna_result ayna_token_number(ayna_reader *r, const ayna_token *token, unsigned kind,
                              ayna_number *number);

/* names.c: exact names first, then former ones, then any one that differs only in letter case. */

const ayna_field *ayna_match_field(const ayna_type *record, const ayna_token *name);
const ayna_enumerator *ayna_match_enumerator(const ayna_type *type, const ayna_token *name);
/* SIZE_MAX if there is none. */
size_t ayna_match_alternative(const ayna_type *variant, const ayna_token *name);
ayna_result ayna_match_subtype(const ayna_type *base, const ayna_token *name,
                               const ayna_type **subtype, ayna_error *error);

/* lookahead.c */

/* The value after `key`. */
ayna_result ayna_skip_value(ayna_reader *r, const ayna_token *key);

/* These start just inside a list or a map, and go back there. */
ayna_result ayna_count_elements(ayna_reader *r, const ayna_token *opening, size_t *count);
ayna_result ayna_first_key_is(ayna_reader *r, const char *key, const char *other, bool *is_it);

bool ayna_is_key(const ayna_token *key, const void *text);

/* The position of the value under the first key that `wants`; SIZE_MAX if there is none. */
ayna_result ayna_find_key(ayna_reader *r, const ayna_token *opening,
                          bool (*wants)(const ayna_token *key, const void *user), const void *user,
                          size_t *position);

/* record.c */

ayna_result ayna_read_record(ayna_reader *r, ayna_place record, const ayna_token *token);

/* Goes on with an open record whose first `done` members have been read. */
ayna_result ayna_read_members(ayna_reader *r, ayna_place record, uint32_t done);

/* How far the quick path has come in a record. */
typedef struct ayna_progress {
    uint64_t members; /* A bit for each that has been read. */
    bool has_started, is_closed;
    bool has_type; /* It started with "$type". */
} ayna_progress;

/* The same, from where the quick path stopped. */
ayna_result ayna_read_rest(ayna_reader *r, ayna_place record, uint32_t done,
                           ayna_progress progress);

/* controls.c */

/* Reads a member that is in a union, or that others depend on. */
ayna_result ayna_read_entangled(ayna_reader *r, ayna_place record, const ayna_text_member *member,
                                size_t key_offset);

/* Reads the value of an untagged union's "$bytes". */
ayna_result ayna_read_union_bytes(ayna_reader *r, ayna_place record, const ayna_text_union *choice);

/* Sees that the members which the text left out, those with no offset, may be. */
ayna_result ayna_check_members(ayna_reader *r, ayna_place record, const size_t *offsets,
                               size_t end);

/* list.c, map.c, dynamic.c */

ayna_result ayna_read_list(ayna_reader *r, ayna_place list, const ayna_token *token);

ayna_result ayna_read_tuple(ayna_reader *r, ayna_place tuple, const ayna_token *token);

/* Gives an empty list `count` default elements, which then stay where they are. */
ayna_result ayna_read_make_room(ayna_reader *r, ayna_place list, size_t count, ayna_span *span);

ayna_result ayna_read_bytes(ayna_reader *r, ayna_place place, const ayna_token *token);
ayna_result ayna_read_map(ayna_reader *r, ayna_place map, const ayna_token *token);
ayna_result ayna_read_dynamic(ayna_reader *r, ayna_place value, const ayna_token *token);

/* Reads an object of an unknown type only for the ids in it. */
ayna_result ayna_set_aside(ayna_reader *r, const ayna_type *any, const ayna_token *token);

/* hooks.c */

ayna_result ayna_read_saved(ayna_reader *r, ayna_place place, const ayna_token *token);
ayna_result ayna_run_after_load(ayna_reader *r, ayna_place root);

/* versions.c */

/* Reads a record through `migrate` if its data is older than its type, and tells whether it was. */
ayna_result ayna_read_if_old(ayna_reader *r, ayna_place record, const ayna_token *token,
                             bool *was_old);

/* pointer.c */

ayna_result ayna_read_pointer(ayna_reader *r, ayna_place pointer, const ayna_token *token);
ayna_result ayna_read_optional(ayna_reader *r, ayna_place optional, const ayna_token *token);
ayna_result ayna_read_variant(ayna_reader *r, ayna_place variant, const ayna_token *token);

/* subtype.c */

/* Looks ahead for the subtype of `base` that an object is. With `may_skip`, one that is not in the
 * registry gives a warning and NULL. */
ayna_result ayna_find_subtype(ayna_reader *r, const ayna_type *base, const ayna_token *token,
                              bool may_skip, const ayna_type **type);

/* Reads the value of "$type" or "$typeName". */
ayna_result ayna_read_type_name(ayna_reader *r, const ayna_type *base, bool may_skip,
                                const ayna_type **type, size_t *offset);

/* Reads an object that was made as that subtype, and sees that its tag still says so. */
ayna_result ayna_read_subtype(ayna_reader *r, ayna_place object, const ayna_token *token);

/* links.c */

/* Reads the value of "$id". The object is empty if it is being skipped. */
ayna_result ayna_read_id(ayna_reader *r, ayna_place object);
ayna_result ayna_read_link(ayna_reader *r, ayna_place pointer, const ayna_token *token);
ayna_result ayna_note_owner(ayna_reader *r, ayna_place pointer, const void *object);
ayna_result ayna_resolve_links(ayna_reader *r, ayna_place root);
/* After a failure, since a cycle of shared pointers would outlive the root. */
void ayna_undo_links(ayna_reader *r);
void ayna_read_links_fini(ayna_read_links *links);

#endif

/* Arrays and lists. A list is counted first and filled in place where its elements must not move
 * or are quick to count. Otherwise it is read in one pass. */
#include "object/strings.h"
#include "text/base64.h"
#include "text/read/gather.h"
#include "text/read/quick.h"

static ayna_result check_shared_count(ayna_reader *r, ayna_place list, size_t count) {
    size_t declared = 0;
    AYNA_TRY(ayna_list_declared_count(list, &declared, r->error));
    if (declared != count)
        return ayna_fail(r->error, AYNA_BAD_DATA, "expected %zu elements, as '%s' says, not %zu",
                         declared, ayna_field_attributes(list.field)->count, count);
    return AYNA_OK;
}

/* Inline elements outlive their list's contents, so they are made afresh. */
static ayna_result renew_inline(ayna_reader *r, ayna_place list, size_t count) {
    const ayna_type *element = list.type->element;
    ayna_list_point(list, NULL, count, count);
    if (!ayna_has_trait(element, AYNA_TRAIT_NATIVE | AYNA_TRAIT_RUNS_CODE))
        return ayna_construct(element, list.data, count, r->error);
    return AYNA_OK;
}

static ayna_result make_block(ayna_reader *r, ayna_place list, size_t count, void **block) {
    AYNA_TRY(ayna_block_create(list.type, count, &r->store, block, r->error));
    ayna_result result = ayna_list_install(list, *block, count, &r->store, r->error);
    if (result != AYNA_OK)
        ayna_block_destroy(list.type, *block, count, &r->store);
    return result;
}

ayna_result ayna_read_make_room(ayna_reader *r, ayna_place list, size_t count, ayna_span *span) {
    const ayna_type *type = list.type;
    *span = (ayna_span){list.data, count, false};
    if (type->kind == AYNA_KIND_ARRAY)
        return count <= type->length
                   ? AYNA_OK
                   : ayna_fail(r->error, AYNA_OUT_OF_RANGE, "expected %u elements, not %zu",
                               (unsigned)type->length, count);
    if (ayna_has_shared_count(list.field))
        AYNA_TRY(check_shared_count(r, list, count));
    if (type->storage == AYNA_STORAGE_INLINE) {
        AYNA_TRY(ayna_list_check_count(list, count, r->error));
        return renew_inline(r, list, count);
    }
    AYNA_TRY(ayna_read_spend(r, count, type->element->size));
    if (ayna_list_has_block(type)) {
        void *block = NULL;
        AYNA_TRY(make_block(r, list, count, &block));
        span->data = block;
        return AYNA_OK;
    }
    AYNA_TRY(ayna_list_append(list, count, r->error));
    return ayna_list_span(list, span, r->error);
}

/* Inline elements that are not used yet keep their defaults, and so do those of a fixed array. */
static void clear(ayna_reader *r, ayna_place list) {
    if (list.type->kind == AYNA_KIND_LIST &&
        (list.type->storage != AYNA_STORAGE_INLINE || !ayna_has_shared_count(list.field)))
        ayna_read_clear(r, list);
}

/* A fixed array may have grown since the file was saved. */
static void warn_if_short(ayna_reader *r, ayna_place list, size_t count, size_t offset) {
    if (list.type->kind != AYNA_KIND_ARRAY || count == list.type->length)
        return;
    ayna_error_set(r->error, AYNA_BAD_DATA,
                   "expected %u elements, not %zu; the others keep their defaults",
                   (unsigned)list.type->length, count);
    ayna_read_warn(r, offset);
}

static ayna_result read_element(ayna_reader *r, const ayna_type *type, void *data, size_t index) {
    return ayna_read_step(r, ayna_place_of(type, data), AYNA_TRAIL_INDEX, NULL, index);
}

static ayna_result read_at(ayna_reader *r, ayna_place list, ayna_span span, size_t index) {
    if (!ayna_list_is_packed(list.type))
        return read_element(r, list.type->element, ayna_list_at(list, span, index), index);
    bool bit = false;
    AYNA_TRY(read_element(r, list.type->element, &bit, index));
    ayna_list_ops_of(list.type)->set_bit(list.data, index, bit);
    return AYNA_OK;
}

static ayna_result read_counted(ayna_reader *r, ayna_place list, ayna_span span) {
    const ayna_type *element = list.type->element;
    ayna_quick quick = span.data && element->scalar ? ayna_quick_of(element, NULL) : 0;
    for (size_t index = 0;; index++) {
        if (quick && index > 0 && index < span.count)
            index += ayna_quick_run(r, element, quick, ayna_list_at(list, span, index),
                                    span.count - index);
        bool has_more;
        AYNA_TRY(ayna_next_element(r, index == 0, &has_more));
        if (has_more != (index < span.count))
            return ayna_fail(r->error, AYNA_BAD_SYNTAX, "this list is not well formed");
        if (!has_more)
            return AYNA_OK;
        AYNA_TRY(read_at(r, list, span, index));
    }
}

static ayna_result read_appending(ayna_reader *r, ayna_place list) {
    for (size_t index = 0;; index++) {
        bool has_more;
        ayna_span span;
        AYNA_TRY(ayna_next_element(r, index == 0, &has_more));
        if (!has_more)
            return AYNA_OK;
        AYNA_TRY(ayna_read_make_room(r, list, 1, &span));
        AYNA_TRY(read_at(r, list, span, index));
    }
}

static ayna_result gather_elements(ayna_reader *r, ayna_gather *gather) {
    for (size_t index = 0;; index++) {
        bool has_more;
        void *element = NULL;
        AYNA_TRY(ayna_next_element(r, index == 0, &has_more));
        if (!has_more)
            return AYNA_OK;
        AYNA_TRY(ayna_gather_add(r, gather, &element));
        AYNA_TRY(read_element(r, gather->element, element, index));
    }
}

static ayna_result read_gathering(ayna_reader *r, ayna_place list) {
    ayna_arena mark = r->scratch;
    ayna_gather gather = {.element = list.type->element};
    ayna_result result = gather_elements(r, &gather);
    result = ayna_gather_end(r, &gather, list, result);
    ayna_scratch_release(&r->scratch, &mark);
    return result;
}

static bool needs_counting(const ayna_reader *r, ayna_place list) {
    const ayna_type *element = list.type->element;
    bool has_block = ayna_list_has_block(list.type);
    if (element->scalar || ayna_has_shared_count(list.field) ||
        (!has_block && !ayna_list_ops_of(list.type)))
        return true;
    if (ayna_must_stay(r, element))
        return true;
    /* Code that made an element may have kept its address, and knows nothing of moving bytes. */
    return has_block && (ayna_container_of(list.type)->block ||
                         ayna_has_trait(element, AYNA_TRAIT_NATIVE | AYNA_TRAIT_RUNS_CODE));
}

static ayna_result fill(ayna_reader *r, ayna_place list, const ayna_token *opening, size_t count) {
    ayna_span span;
    AYNA_TRY(ayna_read_make_room(r, list, count, &span));
    AYNA_TRY(ayna_read_enter(r, opening));
    AYNA_TRY(read_counted(r, list, span));
    r->depth--;
    warn_if_short(r, list, count, opening->offset);
    return AYNA_OK;
}

static ayna_result count_and_fill(ayna_reader *r, ayna_place list, const ayna_token *opening) {
    size_t start = r->parser.position;
    size_t depth = r->depth;
    size_t count = 0;
    if (!ayna_quick_count(r, &count)) {
        AYNA_TRY(ayna_count_elements(r, opening, &count));
        return fill(r, list, opening, count);
    }
    ayna_result result = fill(r, list, opening, count);
    if (result == AYNA_OK)
        return result;
    /* Commas were counted without checking the syntax, and a fault there is the one to report. */
    bool was_located = r->is_located;
    r->is_located = false;
    r->parser.position = start;
    r->depth = depth;
    AYNA_TRY(ayna_count_elements(r, opening, &count));
    r->is_located = was_located;
    return result;
}

/* A number, bool or string may have become a list since the file was saved. */
static ayna_result read_lone_element(ayna_reader *r, ayna_place list, const ayna_token *token) {
    const ayna_type *saved = ayna_saved_type(list.type->element);
    if (token->kind == AYNA_TOKEN_MAP || list.type->kind != AYNA_KIND_LIST || ayna_is_bytes(list) ||
        (!saved->scalar && saved->kind != AYNA_KIND_STRING))
        return ayna_read_expected(r, token, ayna_is_bytes(list) ? "a base64 string" : "a list");
    ayna_span span;
    bool bit = false;
    bool is_packed = ayna_list_is_packed(list.type);
    clear(r, list);
    AYNA_TRY(ayna_read_make_room(r, list, 1, &span));
    AYNA_TRY(ayna_read_from_token(
        r, ayna_place_of(list.type->element, is_packed ? &bit : ayna_list_at(list, span, 0)),
        token));
    if (is_packed)
        ayna_list_ops_of(list.type)->set_bit(list.data, 0, bit);
    return AYNA_OK;
}

ayna_result ayna_read_list(ayna_reader *r, ayna_place list, const ayna_token *token) {
    if (token->kind != AYNA_TOKEN_LIST)
        return read_lone_element(r, list, token);
    clear(r, list);
    if (needs_counting(r, list))
        return count_and_fill(r, list, token);
    AYNA_TRY(ayna_read_enter(r, token));
    AYNA_TRY(ayna_list_has_block(list.type) ? read_gathering(r, list) : read_appending(r, list));
    r->depth--;
    return AYNA_OK;
}

static ayna_result read_tuple_element(ayna_reader *r, ayna_place element, size_t index) {
    if (ayna_field_is_live(element.field, element.data))
        return ayna_read_step(r, element, AYNA_TRAIL_INDEX, NULL, index);
    ayna_token token;
    AYNA_TRY(ayna_next_token(r, &token));
    return token.kind == AYNA_TOKEN_NULL
               ? AYNA_OK
               : ayna_read_expected(r, &token, "null for an element that is not live");
}

ayna_result ayna_read_tuple(ayna_reader *r, ayna_place tuple, const ayna_token *token) {
    if (token->kind != AYNA_TOKEN_LIST)
        return ayna_read_expected(r, token, "a list");
    AYNA_TRY(ayna_read_enter(r, token));
    for (uint32_t index = 0;; index++) {
        bool has_more;
        AYNA_TRY(ayna_next_element(r, index == 0, &has_more));
        if (!has_more)
            break;
        if (index == tuple.type->field_count)
            return ayna_fail(r->error, AYNA_OUT_OF_RANGE, "expected %u elements, not more",
                             (unsigned)index);
        AYNA_TRY(read_tuple_element(r, ayna_member_place(&tuple.type->fields[index], tuple.data),
                                    index));
    }
    r->depth--;
    return AYNA_OK;
}

static ayna_result store_bytes(ayna_reader *r, ayna_place place, const char *bytes, size_t size,
                               size_t offset) {
    if (place.type->kind == AYNA_KIND_STRING) {
        AYNA_TRY(ayna_read_spend(r, size, 1));
        return ayna_text_set(place, bytes, size, &r->store, r->error);
    }
    size_t each = place.type->element->size;
    if (size % each)
        return ayna_fail(r->error, AYNA_BAD_DATA, "expected a multiple of %zu bytes, not %zu", each,
                         size);
    ayna_span span;
    clear(r, place);
    AYNA_TRY(ayna_read_make_room(r, place, size / each, &span));
    warn_if_short(r, place, span.count, offset);
    size_t run = span.data ? span.count : 1;
    for (size_t i = 0; i < span.count; i += run)
        memcpy(ayna_list_at(place, span, i), bytes + i * each, run * each);
    return AYNA_OK;
}

ayna_result ayna_read_bytes(ayna_reader *r, ayna_place place, const ayna_token *token) {
    ayna_arena mark = r->scratch;
    char *bytes = ayna_arena_take(&r->scratch, token->length, 1);
    if (!bytes)
        return ayna_fail_memory(r->error);
    size_t size = 0;
    AYNA_TRY(ayna_base64_decode(token->text, token->length, bytes, &size, r->error));
    AYNA_TRY(store_bytes(r, place, bytes, size, token->offset));
    ayna_scratch_release(&r->scratch, &mark);
    return AYNA_OK;
}

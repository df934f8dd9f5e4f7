/* Quick paths for plain structs: by script where the text is Ayna's own, else key by key. */
#include "text/read/quick_values.h"

/* For a key that the table leaves out. Gives the member's number, or 0. */
static AYNA_NOINLINE size_t find_other_key(const ayna_reader *r, const char *at,
                                           const ayna_type *record, size_t *length) {
    ayna_text_view key;
    const char *next = find_text(r, at, &key);
    *length = key.length;
    return next && ayna_quick_reaches(r, next) && *next == ':'
               ? ayna_names_find(record, key.text, key.length)
               : 0;
}

/* The start of the value after a key, whose member's number it gives. */
static AYNA_INLINE const char *read_key(const ayna_reader *r, const char *at,
                                        const ayna_type *record, const ayna_text_plan *plan,
                                        size_t *number) {
    size_t length = ayna_json_find_quote(at + 1);
    *number =
        *at == '"' && length <= AYNA_LONGEST_KEY ? ayna_key_find(&plan->keys, at + 1, length) : 0;
    if (AYNA_UNLIKELY(*number == 0)) {
        size_t other;
        if ((*number = find_other_key(r, at, record, &other)) == 0)
            return NULL;
        length = other;
    }
    at += length + 3;
    /* A branch, so that finding the value need not wait for these bytes. */
    if (at[0] == ' ' && at[1] > ' ')
        return ayna_quick_reaches(r, at + 1) ? at + 1 : NULL;
    return skip_space(r, at);
}

/* A nested struct needs no token for its brace, if it is plain and its plan is built. */
static AYNA_INLINE ayna_result read_nested(ayna_reader *r, const char *at, const ayna_field *field,
                                           char *data) {
    const ayna_type *type = field->type;
    const ayna_text_plan *plan = atomic_load_explicit(&type->text_plan, memory_order_acquire);
    size_t offset = (size_t)(at - r->parser.text);
    r->parser.position = offset;
    if (*at != '{' || !plan || !ayna_is_quick(r, plan) || !ayna_is_record(type) ||
        r->depth >= r->max_depth)
        return ayna_read_value(r, (ayna_place){type, field, data});
    const ayna_script *script = ayna_quick_script(r, type, plan, offset);
    ayna_result result;
    if (script) {
        result = ayna_read_script(r, script, data, offset);
    } else {
        ayna_progress progress = {0};
        r->parser.position++;
        r->depth++;
        result = ayna_quick_members(r, type, data, &progress);
        if (result == AYNA_OK && !progress.is_closed)
            result = ayna_read_rest(r, (ayna_place){type, field, data}, 0, progress);
        r->depth--;
    }
    return result == AYNA_OK ? result : ayna_read_locate(r, result, offset);
}

static AYNA_INLINE ayna_result read_member(ayna_reader *r, const char **at,
                                           const ayna_text_member *member, char *record) {
    const ayna_field *field = member->part.field;
    char *data = record + member->part.offset;
    const char *next = NULL;
    if (member->quick == AYNA_QUICK_FLOAT)
        next = read_real(r, *at, data, false);
    else if (member->quick == AYNA_QUICK_LIST)
        next = ayna_quick_list(r, *at, field, data, (ayna_quick)member->element_quick);
    else if (member->quick)
        next = read_single(r, *at, member->part.type, member->quick, data);
    if (!next) {
        ayna_trail step = {r->trail, AYNA_TRAIL_FIELD, field->name, member->name_length, NULL};
        r->trail = &step;
        ayna_result result = read_nested(r, *at, field, data);
        r->trail = step.outer;
        AYNA_TRY(result);
        next = r->parser.text + r->parser.position;
    }
    *at = next;
    return AYNA_OK;
}

ayna_result ayna_quick_members(ayna_reader *r, const ayna_type *record, char *data,
                               ayna_progress *progress) {
    const ayna_text_plan *plan = record->text_plan;
    const char *done = r->parser.text + r->parser.position;
    uint64_t unread = plan->saved_bits & ~progress->members;
    size_t comma = progress->has_started;
    for (size_t gap = SIZE_MAX; ayna_quick_reaches(r, done); comma = 1) {
        /* Once every member is read, the end is known to come without waiting for its bytes. */
        if (!unread || (comma && *done != ',')) {
            const char *end = skip_space(r, done);
            progress->is_closed = end && *end == '}' && (!unread || !plan->has_required);
            done = progress->is_closed ? end + 1 : done;
            break;
        }
        /* Keys are usually all indented alike. */
        const char *at = done + comma;
        if (ayna_json_has_gap(at, gap))
            at += gap;
        else if ((at = skip_space(r, at)) != NULL)
            gap = (size_t)(at - done) - comma;
        size_t number;
        if (!at || !(at = read_key(r, at, record, plan, &number)) || !(unread >> (number - 1) & 1))
            break;
        unread ^= UINT64_C(1) << (number - 1);
        AYNA_TRY(read_member(r, &at, &plan->members[number - 1], data));
        done = at;
    }
    r->parser.position = (size_t)(done - r->parser.text);
    progress->members |= plan->saved_bits & ~unread;
    progress->has_started = comma;
    return AYNA_OK;
}

/* Finishes the structs around the last value that was read, from the inside out. */
static AYNA_NOINLINE ayna_result leave_script(ayna_reader *r, const ayna_script_site *last,
                                              char *data, size_t depth) {
    for (; last->outer; last = last->outer) {
        const ayna_script_site *site = last->outer;
        ayna_trail step = {r->trail, AYNA_TRAIL_FIELD, site->path, site->path_length, NULL};
        r->trail = site->outer ? &step : r->trail;
        r->depth = depth + last->depth;
        ayna_result result =
            ayna_read_members(r, (ayna_place){site->type, site->field, data + site->offset},
                              (uint32_t)(last->field - site->type->fields) + 1);
        r->trail = step.outer;
        AYNA_TRY(result);
    }
    r->depth = depth;
    return AYNA_OK;
}

static AYNA_NOINLINE ayna_result read_hole(ayna_reader *r, const ayna_script_op *op, char *data,
                                           const char *at, size_t depth) {
    const ayna_script_site *site = op->site;
    data += site->offset;
    r->depth = depth + site->depth;
    const char *next = op->quick == AYNA_QUICK_LIST ? ayna_quick_list(r, at, site->field, data,
                                                                      (ayna_quick)op->element_quick)
                                                    : NULL;
    r->parser.position = (size_t)((next ? next : at) - r->parser.text);
    if (next)
        return AYNA_OK;
    return ayna_read_step(r, (ayna_place){site->type, site->field, data}, AYNA_TRAIL_FIELD,
                          site->path, site->path_length);
}

ayna_result ayna_read_script(ayna_reader *r, const ayna_script *script, char *data, size_t offset) {
    const char *text = r->parser.text;
    const char *at = text + offset;
    size_t depth = r->depth;
    const ayna_script_op *op = script->ops;
    for (at += op->length; op->site; at += op->length) {
        const char *next = AYNA_LIKELY(op->quick == AYNA_QUICK_FLOAT)
                               ? read_real(r, at, data + op->offset, false)
                               : read_single(r, at, op->type, op->quick, data + op->offset);
        if (AYNA_UNLIKELY(!next)) {
            AYNA_TRY(read_hole(r, op, data, at, depth));
            next = text + r->parser.position;
        }
        at = next;
        if (AYNA_UNLIKELY(!ayna_quick_matches(r, at, ++op))) {
            r->parser.position = (size_t)(at - text);
            return leave_script(r, op[-1].site, data, depth);
        }
    }
    r->parser.position = (size_t)(at - text);
    r->depth = depth;
    return AYNA_OK;
}

/* Tokens, strings, and choosing how to write a value. */
#include <stdio.h>

#include "core/functions.h"
#include "object/strings.h"
#include "text/base64.h"
#include "text/encoding.h"
#include "text/write/writer.h"

void ayna_write_token(ayna_writer *w, ayna_token_kind kind, const char *text, size_t length) {
    if (w->pass == AYNA_PASS_WRITE)
        w->syntax->write_scalar(&w->emitter, &(ayna_token){kind, false, text, length, 0});
}

void ayna_write_item(ayna_writer *w, const char *key, size_t length) {
    if (w->pass == AYNA_PASS_WRITE)
        w->syntax->write_item(&w->emitter, key, length);
    w->emitter.nest->count++;
}

ayna_result ayna_write_open(ayna_writer *w, ayna_nest *nest, bool is_map, bool is_short) {
    if (w->depth >= w->options.max_depth)
        return ayna_fail(w->error, AYNA_OVER_LIMIT,
                         "lists and objects are nested more than %zu deep", w->options.max_depth);
    ayna_nest *outer = w->emitter.nest;
    *nest = (ayna_nest){.outer = outer,
                        .depth = w->depth++,
                        .is_map = is_map,
                        .is_short = is_short || (outer && outer->is_short)};
    w->emitter.nest = nest;
    if (w->pass == AYNA_PASS_WRITE)
        w->syntax->write_open(&w->emitter);
    return AYNA_OK;
}

ayna_result ayna_write_close(ayna_writer *w, ayna_result result) {
    if (result == AYNA_OK && w->pass == AYNA_PASS_WRITE)
        w->syntax->write_close(&w->emitter);
    w->emitter.nest = w->emitter.nest->outer;
    w->depth--;
    return result == AYNA_OK ? w->emitter.result : result;
}

ayna_result ayna_write_check_text(ayna_writer *w, ayna_text_view *text) {
    enum { SHOWN = sizeof "<FF>" - 1 };
    size_t valid = ayna_utf8_valid_length(text->text, text->length);
    if (valid == text->length)
        return AYNA_OK;
    if (!w->is_for_people)
        return ayna_fail(w->error, AYNA_BAD_DATA,
                         "byte %zu of this text, 0x%02X, is not UTF-8; mark binary data `bytes`",
                         valid + 1, (unsigned char)text->text[valid]);
    char *mended = ayna_arena_take(&w->scratch, text->length * SHOWN + 1, 1);
    if (!mended)
        return ayna_fail_memory(w->error);
    char *out = mended;
    for (const char *at = text->text, *end = at + text->length; at < end;) {
        valid = ayna_utf8_valid_length(at, (size_t)(end - at));
        memcpy(out, at, valid);
        out += valid;
        at += valid;
        if (at < end)
            out += snprintf(out, SHOWN + 1, "<%02X>", (unsigned char)*at++);
    }
    *text = (ayna_text_view){mended, (size_t)(out - mended)};
    return AYNA_OK;
}

ayna_result ayna_write_base64(ayna_writer *w, const void *bytes, size_t size) {
    if (w->pass != AYNA_PASS_WRITE)
        return AYNA_OK;
    ayna_arena mark = w->scratch;
    char *text = ayna_arena_take(&w->scratch, ayna_base64_length(size), 1);
    if (!text)
        return ayna_fail_memory(w->error);
    ayna_base64_encode(bytes, size, text);
    ayna_write_token(w, AYNA_TOKEN_STRING, text, ayna_base64_length(size));
    ayna_scratch_release(&w->scratch, &mark);
    return AYNA_OK;
}

static ayna_result write_string(ayna_writer *w, ayna_place string) {
    ayna_text_view text = ayna_text_get(string);
    if (!text.text || w->pass != AYNA_PASS_WRITE) {
        ayna_write_token(w, AYNA_TOKEN_NULL, "null", 4);
        return AYNA_OK;
    }
    if (string.type->storage == AYNA_STORAGE_INLINE && text.length == string.type->size &&
        !w->is_for_people)
        return ayna_fail(w->error, AYNA_BAD_DATA, "this '%s' is full, with no terminator",
                         string.type->name);
    if (ayna_is_bytes(string))
        return ayna_write_base64(w, text.text, text.length);
    AYNA_TRY(ayna_write_check_text(w, &text));
    ayna_write_token(w, AYNA_TOKEN_STRING, text.text, text.length);
    return AYNA_OK;
}

static ayna_result write_function(ayna_writer *w, const ayna_function *function) {
    const char *scope = function->owner ? function->owner->name : "";
    size_t size = strlen(scope) + strlen(function->name) + sizeof "::";
    ayna_arena mark = w->scratch;
    char *name = ayna_arena_take(&w->scratch, size, 1);
    if (!name)
        return ayna_fail_memory(w->error);
    int length = snprintf(name, size, "%s%s%s", scope, *scope ? "::" : "", function->name);
    ayna_write_token(w, AYNA_TOKEN_STRING, name, (size_t)length);
    ayna_scratch_release(&w->scratch, &mark);
    return AYNA_OK;
}

static ayna_result write_opaque(ayna_writer *w, ayna_place value) {
    void (*address)(void) = NULL;
    if (value.type->signature)
        memcpy((void *)&address, value.data, sizeof address);
    const ayna_function *function = address ? ayna_function_at(value.type, address) : NULL;
    if (function)
        return write_function(w, function);
    if (address && w->pass == AYNA_PASS_WRITE && !w->is_for_people)
        return ayna_fail(w->error, AYNA_UNSUPPORTED,
                         "this points to a function that is not reflected; mark the function, or "
                         "mark this `transient`");
    const char *bytes = value.data;
    for (size_t i = 0; w->pass == AYNA_PASS_WRITE && i < value.type->size; i++)
        if (bytes[i])
            return ayna_fail(w->error, AYNA_UNSUPPORTED, "an opaque '%s'%s", value.type->name,
                             w->is_for_people ? ""
                                              : " cannot be saved; mark it `transient` or `skip`");
    ayna_write_token(w, AYNA_TOKEN_NULL, "null", 4);
    return AYNA_OK;
}

static AYNA_INLINE ayna_result dispatch(ayna_writer *w, ayna_place value) {
    if (w->pass == AYNA_PASS_LIST && !ayna_has_trait(value.type, AYNA_TRAIT_LINKS))
        return AYNA_OK;
    if (w->pass == AYNA_PASS_FIND)
        AYNA_TRY(ayna_find_targets(w, value));
    if (AYNA_UNLIKELY(w->is_for_people) && ayna_hooks_of(value.type)->print)
        return ayna_write_printed(w, value);
    if (AYNA_UNLIKELY(value.type->saved_as))
        return ayna_write_saved(w, value);
    switch (value.type->kind) {
    case AYNA_KIND_STRING: return write_string(w, value);
    case AYNA_KIND_STRUCT:
    case AYNA_KIND_UNION:
        return ayna_is_tuple(value.type) ? ayna_write_tuple(w, value)
                                         : ayna_write_record(w, value, false);
    case AYNA_KIND_ARRAY:
    case AYNA_KIND_LIST: return ayna_write_list(w, value);
    case AYNA_KIND_SET:
    case AYNA_KIND_MAP: return ayna_write_map(w, value);
    case AYNA_KIND_OPTIONAL: return ayna_write_optional(w, value);
    case AYNA_KIND_VARIANT: return ayna_write_variant(w, value);
    case AYNA_KIND_POINTER: return ayna_write_pointer(w, value);
    case AYNA_KIND_VALUE: return ayna_write_dynamic(w, value);
    case AYNA_KIND_OPAQUE: return write_opaque(w, value);
    default: return w->pass == AYNA_PASS_WRITE ? ayna_write_scalar(w, value) : AYNA_OK;
    }
}

static AYNA_COLD ayna_result handle_failure(ayna_writer *w, ayna_result result) {
    if (w->is_for_people && result != AYNA_NO_MEMORY && w->emitter.result == AYNA_OK) {
        char text[sizeof w->error->message + 2];
        (void)snprintf(text, sizeof text, "<%s>", w->error->message);
        ayna_write_token(w, AYNA_TOKEN_STRING, text, ayna_utf8_valid_length(text, strlen(text)));
        return w->emitter.result;
    }
    if (!w->is_located && result != AYNA_IO)
        ayna_trail_locate(w->trail, w->error);
    w->is_located = true;
    return result;
}

ayna_result ayna_write_value(ayna_writer *w, ayna_place value) {
    ayna_result result = dispatch(w, value);
    if (AYNA_LIKELY(result == AYNA_OK))
        result = w->emitter.result;
    return AYNA_LIKELY(result == AYNA_OK) ? result : handle_failure(w, result);
}

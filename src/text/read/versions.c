/* Data that is older than its type. It is read as a dynamic value, passed through `migrate` one
 * version at a time, and then read again from that value's JSON. */
#include <ayna/json.h>

#include "core/registry.h"
#include "object/life.h"
#include "text/hook.h"
#include "text/read/quick.h"
#include "text/write/writer.h"

/* Data without the key is from before the type had a version, which counts as 0. */
static ayna_result find_version(ayna_reader *r, const ayna_text_version *part,
                                const ayna_token *opening, uint32_t *version) {
    uint32_t newest = ayna_type_attributes(part->type)->version;
    size_t start = r->parser.position;
    size_t position = SIZE_MAX;
    ayna_token token;
    *version = 0;
    AYNA_TRY(ayna_find_key(r, opening, ayna_is_key, part->key, &position));
    if (position == SIZE_MAX) {
        /* A wrapper has nothing to migrate: the version is inside its "$context". */
        AYNA_TRY(ayna_find_key(r, opening, ayna_is_key, "$context", &position));
        *version = position == SIZE_MAX ? 0 : newest;
        return AYNA_OK;
    }
    const ayna_type *number = part->type->registry->builtins[AYNA_TYPE_UINT32];
    r->parser.position = position;
    AYNA_TRY(ayna_next_token(r, &token));
    AYNA_TRY(ayna_read_from_token(r, ayna_place_of(number, version), &token));
    r->parser.position = start;
    if (*version > newest)
        return ayna_read_fail(
            r, token.offset, AYNA_UNSUPPORTED,
            "this '%s' was saved at version %u, and this program knows only up to %u",
            part->type->name, (unsigned)*version, (unsigned)newest);
    return AYNA_OK;
}

static ayna_result migrate(ayna_reader *r, const ayna_text_version *part, uint32_t version,
                           ayna_place data) {
    const ayna_hooks *hooks = ayna_hooks_of(part->type);
    uint32_t newest = ayna_type_attributes(part->type)->version;
    for (; hooks->migrate && version < newest; version++) {
        ayna_hook_context context = ayna_hook_start(part->type, r->options.user, r->error);
        AYNA_TRY(ayna_hook_end(&context, "migrate", hooks->migrate(data.data, version, &context)));
    }
    if (((ayna_value *)data.data)->kind != AYNA_VALUE_MAP)
        return ayna_fail(r->error, AYNA_USER_CODE, "the `migrate` hook of '%s' must leave a map",
                         part->type->name);
    ayna_value *mark = ayna_value_put(data.data, part->key, strlen(part->key));
    if (!mark)
        return ayna_fail_memory(r->error);
    ayna_strip(ayna_place_of(data.type, mark));
    *mark = (ayna_value){AYNA_VALUE_INT, {.integer = newest}};
    return AYNA_OK;
}

/* Everything in the text is reported at the place of the old data. */
static ayna_result read_instead(ayna_reader *r, ayna_place record, const ayna_string *json,
                                size_t offset) {
    ayna_parser parser = r->parser;
    const ayna_syntax *syntax = r->syntax;
    const char *source = r->source;
    size_t quick_count = r->quick_count;
    ayna_address_map skips = r->skips;
    r->source_offset = ayna_source_offset(r, offset);
    r->source = source ? source : parser.text;
    r->parser = (ayna_parser){
        .text = ayna_string_text(json), .length = ayna_string_length(json), .error = r->error};
    r->syntax = ayna_json();
    r->quick_count = 0;
    r->skips = (ayna_address_map){0};
    r->named.type = NULL;

    ayna_result result = ayna_read_value(r, record);

    ayna_address_map_fini(&r->skips);
    ayna_string_fini(&r->parser.buffer);
    r->named.type = NULL;
    r->skips = skips;
    r->quick_count = quick_count;
    r->syntax = syntax;
    r->parser = parser;
    r->source = source;
    return result;
}

static AYNA_NOINLINE ayna_result read_migrated(ayna_reader *r, ayna_place record,
                                               const ayna_token *token, const uint32_t *versions) {
    const ayna_text_plan *plan = record.type->text_plan;
    ayna_value value = {0};
    ayna_place data = ayna_place_of(record.type->registry->builtins[AYNA_TYPE_VALUE], &value);
    AYNA_TRY(ayna_plan_require(data.type, r->error));
    ayna_store store = r->store;
    r->store = (ayna_store){0};
    ayna_result result = ayna_read_from_token(r, data, token);
    r->store = store;
    for (uint32_t i = 0; result == AYNA_OK && i < plan->version_count; i++)
        result = migrate(r, &plan->versions[i], versions[i], data);
    ayna_string json = {0};
    if (result == AYNA_OK)
        result = ayna_write_for_reader(data, r->max_depth, &json, r->error);
    ayna_strip(data);
    if (result == AYNA_OK)
        result = read_instead(r, record, &json, token->offset);
    ayna_string_fini(&json);
    return result;
}

ayna_result ayna_read_if_old(ayna_reader *r, ayna_place record, const ayna_token *token,
                             bool *was_old) {
    const ayna_text_plan *plan = record.type->text_plan;
    ayna_arena mark = r->scratch;
    uint32_t *versions = AYNA_ARENA_NEW(&r->scratch, uint32_t, plan->version_count);
    if (!versions)
        return ayna_fail_memory(r->error);
    *was_old = false;
    for (uint32_t i = 0; i < plan->version_count; i++) {
        const ayna_type *type = plan->versions[i].type;
        AYNA_TRY(find_version(r, &plan->versions[i], token, &versions[i]));
        *was_old |=
            ayna_hooks_of(type)->migrate && versions[i] < ayna_type_attributes(type)->version;
    }
    if (*was_old)
        AYNA_TRY(read_migrated(r, record, token, versions));
    ayna_scratch_release(&r->scratch, &mark);
    return AYNA_OK;
}

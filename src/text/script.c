#include "text/script.h"

#include <stdio.h>

#include <ayna/json.h>

#include "core/registry.h"
#include "text/output.h"

/* Larger structs are not inlined, which keeps scripts in proportion to their types. */
enum { LARGEST_INLINED = 1024 };

typedef struct recorder {
    ayna_emitter emitter;
    ayna_arena *arena;
    AYNA_ARRAY(ayna_script_op) ops;
    uint32_t depth;
    bool is_too_long;
    char buffer[AYNA_LONGEST_LITERAL + AYNA_OUTPUT_ROOM];
} recorder;

static bool might_inline(const ayna_text_member *member) {
    const ayna_type *type = member->part.type;
    return member->is_saved && ayna_is_record(type) && type->size <= LARGEST_INLINED;
}

/* Recording holds the registry's lock, so the plans that it needs are built before. */
static bool build_plans(const ayna_type *record) {
    const ayna_text_plan *plan = ayna_text_plan_of(record);
    for (uint32_t i = 0; plan && plan->is_plain && i < plan->member_count; i++)
        if (might_inline(&plan->members[i]) && !build_plans(plan->members[i].part.type))
            return false;
    return plan;
}

/* The buffer is only flushed when a literal is too long to be of use. */
static bool note_overflow(void *user, const char *bytes, size_t length) {
    (void)bytes;
    (void)length;
    ((recorder *)user)->is_too_long = true;
    return true;
}

/* Ends a literal with what has been emitted since the last. */
static bool cut(recorder *r, ayna_script_op op) {
    op.length = (uint32_t)(r->emitter.next - r->emitter.start);
    op.mask = op.length < AYNA_LITERAL_BLOCK ? (UINT32_C(1) << op.length) - 1 : UINT32_MAX;
    r->is_too_long |= op.length > AYNA_LONGEST_LITERAL;
    size_t size = ((size_t)op.length / AYNA_LITERAL_BLOCK + 1) * AYNA_LITERAL_BLOCK;
    char *literal = ayna_arena_take(r->arena, size, AYNA_LITERAL_BLOCK);
    if (!literal)
        return false;
    memset(literal, 0, size);
    op.literal = memcpy(literal, r->emitter.start, op.length);
    r->emitter.next = r->emitter.start;
    return AYNA_ARRAY_PUSH(&r->ops, op);
}

static const ayna_script_site *add_site(recorder *r, const ayna_script_site *outer,
                                        const ayna_text_member *member) {
    const ayna_field *field = member->part.field;
    size_t size = outer->path_length + member->name_length + sizeof ".";
    char *path = ayna_arena_take(r->arena, size, 1);
    ayna_script_site *site = AYNA_ARENA_NEW(r->arena, ayna_script_site, 1);
    if (!path || !site)
        return NULL;
    int length = snprintf(path, size, "%s%s%s", outer->path, outer->outer ? "." : "", field->name);
    *site = (ayna_script_site){
        outer,           field->type, field, path, (uint32_t)length, outer->offset + field->offset,
        outer->depth + 1};
    if (site->depth > r->depth)
        r->depth = site->depth;
    return site;
}

static bool record_struct(recorder *r, const ayna_script_site *site, size_t depth);

static bool record_member(recorder *r, const ayna_script_site *outer,
                          const ayna_text_member *member) {
    const ayna_type *type = member->part.type;
    const ayna_script_site *site = add_site(r, outer, member);
    if (!site)
        return false;
    ayna_json()->write_item(&r->emitter, site->field->name, member->name_length);
    r->emitter.nest->count++;
    if (might_inline(member) && type->text_plan->is_plain)
        return record_struct(r, site, r->emitter.nest->depth + 1);

    return cut(r, (ayna_script_op){.offset = site->offset,
                                   .quick = member->quick,
                                   .element_quick = member->element_quick,
                                   .is_in_small = r->emitter.nest->is_short,
                                   .type = type,
                                   .site = site});
}

static bool record_struct(recorder *r, const ayna_script_site *site, size_t depth) {
    const ayna_text_plan *plan = site->type->text_plan;
    ayna_nest nest = {
        .outer = r->emitter.nest, .depth = depth, .is_map = true, .is_short = plan->is_small};
    r->emitter.nest = &nest;
    ayna_json()->write_open(&r->emitter);
    bool is_recorded = true;
    for (uint32_t i = 0; is_recorded && i < plan->member_count; i++)
        is_recorded = !plan->members[i].is_saved || record_member(r, site, &plan->members[i]);
    ayna_json()->write_close(&r->emitter);
    r->emitter.nest = nest.outer;
    return is_recorded;
}

static const ayna_script *record_script(recorder *r, const ayna_type *record, size_t depth) {
    ayna_script_site *whole = AYNA_ARENA_NEW(r->arena, ayna_script_site, 1);
    ayna_script *script = AYNA_ARENA_NEW(r->arena, ayna_script, 1);
    if (!whole || !script)
        return NULL;
    *whole = (ayna_script_site){.type = record, .path = ""};
    if (!record_struct(r, whole, depth) || !cut(r, (ayna_script_op){0}))
        return NULL;
    ayna_script_op *ops = AYNA_ARENA_NEW(r->arena, ayna_script_op, r->ops.count);
    if (!ops)
        return NULL;
    memcpy(ops, r->ops.data, r->ops.count * sizeof *ops);
    *script = (ayna_script){r->is_too_long ? NULL : ops, r->depth};
    return script;
}

const ayna_script *ayna_script_build(const ayna_type *record, bool is_compact, size_t depth) {
    if (!build_plans(record))
        return NULL;
    ayna_registry *registry = record->registry;
    recorder r = {.emitter.is_compact = is_compact, .arena = &registry->cache};
    ayna_output_start(&r.emitter, r.buffer, sizeof r.buffer, (ayna_sink){note_overflow, &r}, NULL);
    ayna_text_plan *plan = (ayna_text_plan *)record->text_plan;
    _Atomic(const ayna_script *) *slot = &plan->scripts[is_compact ? 0 : 1 + depth];
    ayna_lock_acquire(&registry->lock);
    const ayna_script *script = *slot ? *slot : record_script(&r, record, depth);
    atomic_store_explicit(slot, script, memory_order_release);
    ayna_lock_release(&registry->lock);
    AYNA_ARRAY_FINI(&r.ops);
    return script;
}

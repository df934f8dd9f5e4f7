/* Descriptions that would lose or corrupt data at run time are refused here. */
#include "generator/scan/describe.h"

/* Whether a value holds the address of data, which only its own type knows how to treat. A key may
 * own its text and its elements, since it is compared by those. */
static bool holds_pointer(const model_type *type, bool is_key, GHashTable *seen) {
    if (!g_hash_table_add(seen, (void *)type))
        return false;
    bool is_raw = type->kind == AYNA_KIND_POINTER || type->storage == AYNA_STORAGE_BORROWED ||
                  type->storage == AYNA_STORAGE_OWNED;
    bool is_container = type->storage == AYNA_STORAGE_AYNA || type->kind == AYNA_KIND_VALUE ||
                        type->adapter || type->container_table;
    bool has_destroy = false;
    FOR_EACH(model_hook, hook, type->hooks) {
        has_destroy |= text_is(hook->name, "destroy");
    }
    if (is_raw || (is_key ? type->kind == AYNA_KIND_OPAQUE : is_container || has_destroy))
        return true;
    /* A struct's element is only what it refers to. */
    bool holds = (type->element && type->kind != AYNA_KIND_STRUCT &&
                  holds_pointer(type->element, is_key, seen)) ||
                 (type->key && holds_pointer(type->key, is_key, seen));
    FOR_EACH(model_field, field, type->fields) {
        holds |= holds_pointer(field->type, is_key, seen);
    }
    FOR_EACH(model_base, base, type->bases) {
        holds |= holds_pointer(base->type, is_key, seen);
    }
    FOR_EACH(model_link, alternative, type->alternatives) {
        holds |= holds_pointer(alternative->type, is_key, seen);
    }
    return holds;
}

static bool points_to_data(const model_type *type, bool is_key) {
    GHashTable *seen = g_hash_table_new(NULL, NULL);
    bool holds = holds_pointer(type, is_key, seen);
    g_hash_table_unref(seen);
    return holds;
}

/* How many of a value's bytes take part in comparing it. */
static uint32_t compared_bytes(const model_type *type) {
    if (type->kind == AYNA_KIND_ARRAY)
        return type->length * compared_bytes(type->element);
    if (type->kind != AYNA_KIND_STRUCT) {
        bool is_real = type->kind == AYNA_KIND_FLOAT || type->kind == AYNA_KIND_DOUBLE;
        return is_real || type->storage == AYNA_STORAGE_INLINE ? 0 : type->size;
    }
    uint32_t bytes = 0;
    FOR_EACH(model_base, base, type->bases) {
        bytes += compared_bytes(base->type);
    }
    FOR_EACH(model_field, field, type->fields) {
        bytes += field->bit_width
                     ? 0
                     : compared_bytes(field->stored_as ? field->stored_as : field->type);
    }
    return bytes;
}

static void check_key(scanner *s, const model_type *container) {
    const model_type *key = container->kind == AYNA_KIND_SET ? container->element : container->key;
    if (key && points_to_data(key, true))
        scan_error(s, container->at,
                   "cannot describe '%s': a key must be a value, and '%s' is or holds "
                   "a pointer; AYNA(skip) leaves it out",
                   container->name, key->name);
    else if (key && container->storage == AYNA_STORAGE_AYNA &&
             key != &s->module->builtins[AYNA_TYPE_STRING] &&
             (!key->size || compared_bytes(key) != key->size))
        scan_error(s, container->at,
                   "cannot describe '%s': its keys are compared as bytes, so they must be "
                   "an ayna_string, or integers without padding",
                   container->name);
}

/* `taken` maps each value of a tag to what claims it. */
static void claim_values(scanner *s, GHashTable *taken, words values, const char *claimant,
                         place at) {
    FOR_EACH(word, value, values) {
        const char *other = g_hash_table_lookup(taken, value->text);
        if (other && other != claimant)
            scan_error(s, at, "the tag value %s already selects '%s'", value->value, other);
        g_hash_table_insert(taken, (char *)value->text, (char *)claimant);
    }
}

static void check_tagged_arms(scanner *s, const model_type *type) {
    GHashTable *taken = pool_table(s->memory);
    bool has_otherwise = false;
    FOR_EACH(model_field, arm, type->fields) {
        bool is_otherwise = arm->flags & AYNA_FIELD_OTHERWISE;
        claim_values(s, taken, arm->attributes.when, *arm->member ? arm->member : arm->type->name,
                     arm->at);
        if (is_otherwise && has_otherwise)
            scan_error(s, arm->at, "only one arm of a union can be 'otherwise'");
        has_otherwise |= is_otherwise;
        /* A union that holds its own tag has arms that only serve to read it. */
        if (!is_otherwise && !arm->attributes.when.count && !type->attributes.tag && !s->has_failed)
            scan_error(s, arm->at,
                       "no value of the tag selects this arm, so it would never be saved; "
                       "give it 'when(...)', 'otherwise' or 'skip'");
    }
}

static void make_opaque(scanner *s, const control *arm) {
    model_type *opaque = describe_opaque(s, arm->declared);
    if (!opaque)
        scan_error(s, arm->field->at, "'%s' cannot be opaque either; 'skip' it",
                   arm->field->member);
    else
        arm->field->type = opaque;
    arm->field->flags &= ~(uint32_t)AYNA_FIELD_BYTES;
    arm->field->attributes = (model_attributes){0};
}

static void check_untagged_arm(scanner *s, const control *member) {
    const model_field *field = member->field;
    if (field->attributes.when.count || (field->flags & AYNA_FIELD_OTHERWISE)) {
        scan_error(s, field->at,
                   "nothing says which arm of '%s' is live; give the union a 'tag(field)'",
                   member->lister->name);
    } else if (!(field->flags & AYNA_ANONYMOUS) && points_to_data(field->type, false)) {
        bool is_lenient = member->holder->from.is_lenient;
        scan_say(s, field->at, is_lenient ? "warning" : "error",
                 pool_format(s->memory,
                             "'%s' points to data, and nothing says when it is the live arm of "
                             "its union; %s",
                             field->member,
                             is_lenient ? "it is opaque"
                                        : "give the union a 'tag(field)', or 'skip' the arm"));
        if (is_lenient)
            make_opaque(s, member);
    }
}

static const model_type *tagged_base(const model_type *type) {
    const model_type *found = type->kind == AYNA_KIND_STRUCT && type->attributes.tag ? type : NULL;
    for (const model_base *base = type->bases.first; base && !found; base = base->next)
        found = tagged_base(base->type);
    return found;
}

static void check_subtype(scanner *s, const control *own, GHashTable *families) {
    const attribute *when = own->marks.of[MARK_WHEN];
    const model_type *base = tagged_base(own->lister);
    if (!base) {
        scan_error(s, when->at, "'when' needs a base of '%s' that has a 'tag(field)'",
                   own->lister->name);
        return;
    }
    GHashTable *taken = g_hash_table_lookup(families, base->name);
    if (!taken)
        g_hash_table_insert(families, (char *)base->name, taken = pool_table(s->memory));
    claim_values(s, taken, own->lister->attributes.when, own->lister->name, when->at);
}

static void check_field(scanner *s, const control *member) {
    const attribute *const *of = member->marks.of;
    const model_type *type = member->field->type;
    const attribute *selector = of[MARK_WHEN] ? of[MARK_WHEN] : of[MARK_OTHERWISE];
    if (selector && member->lister->kind != AYNA_KIND_UNION)
        scan_error(s, selector->at, "'%s' is for an arm of a union",
                   attribute_kinds[selector->id].name);
    if (of[MARK_TAG] && (type->kind != AYNA_KIND_UNION || type->attributes.tag))
        scan_error(s, of[MARK_TAG]->at,
                   "'tag' is for a field that is a union without a tag of its own");
    bool is_sequence = type->kind == AYNA_KIND_LIST || type->kind == AYNA_KIND_ARRAY;
    if (of[MARK_BYTES] &&
        !(is_sequence && model_is_integer(type->element) && type->element->size == 1))
        scan_error(s, of[MARK_BYTES]->at, "'bytes' is for an array or list of one-byte integers");
}

static void check_names(scanner *s, const model_type *type, GHashTable *taken) {
    FOR_EACH(model_field, field, type->fields) {
        if (field->flags & AYNA_ANONYMOUS) {
            check_names(s, field->type, taken);
            continue;
        }
        const char *names[] = {field->name, field->attributes.source_name};
        for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
            if (names[i] && !g_hash_table_add(taken, (char *)names[i]))
                scan_error(s, field->at,
                           "two fields would be called '%s'; rename one with name(\"...\")",
                           names[i]);
    }
}

/* Finds the unions, and anonymous structs inside them, that are somewhere used without a tag. */
static GHashTable *find_untagged(scanner *s) {
    GHashTable *tagged = pool_table_by(s->memory, NULL, NULL);
    GHashTable *untagged = pool_table_by(s->memory, NULL, NULL);
    FOR_EACH(control, member, s->controls) {
        const model_type *type = member->field ? member->field->type : member->lister;
        if (type->kind == AYNA_KIND_UNION)
            g_hash_table_add(member->marks.of[MARK_TAG] ? tagged : untagged, (void *)type);
    }
    FOR_EACH(model_type, type, s->module->types) {
        if (type->element && type->element->kind == AYNA_KIND_UNION)
            g_hash_table_add(untagged, type->element);
        if (type->kind == AYNA_KIND_UNION && !g_hash_table_contains(tagged, type))
            g_hash_table_add(untagged, type);
    }
    FOR_EACH(control, member, s->controls) {
        if (!member->field && member->marks.of[MARK_TAG])
            g_hash_table_remove(untagged, member->lister);
    }
    FOR_EACH(control, member, s->controls) {
        if (member->field && (member->field->flags & AYNA_ANONYMOUS) &&
            g_hash_table_contains(untagged, member->lister))
            g_hash_table_add(untagged, member->field->type);
    }
    return untagged;
}

void describe_check(scanner *s) {
    GHashTable *untagged = find_untagged(s);
    GHashTable *families = pool_table(s->memory);
    FOR_EACH(control, member, s->controls) {
        if (member->field)
            check_field(s, member);
        if (member->field && g_hash_table_contains(untagged, member->lister))
            check_untagged_arm(s, member);
        if (!member->field && member->marks.of[MARK_WHEN])
            check_subtype(s, member, families);
    }
    FOR_EACH(model_type, type, s->module->types) {
        check_key(s, type);
        if (!type->outer && type->fields.count)
            check_names(s, type, pool_table(s->memory));
        if (type->kind == AYNA_KIND_UNION && !g_hash_table_contains(untagged, type))
            check_tagged_arms(s, type);
    }
}

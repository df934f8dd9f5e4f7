/* Attributes that are given as values. */
#include <stdio.h>
#include <string.h>

#include "builder/decl.h"

ayna_decl *ayna_decl_flags(ayna_decl *decl, uint32_t flags) {
    if (decl)
        decl->marks.flags |= flags;
    return decl;
}

ayna_decl *ayna_decl_doc(ayna_decl *decl, const char *text) {
    if (decl)
        decl->marks.doc = text ? ayna_builder_text(decl->builder, text, strlen(text)) : NULL;
    return decl;
}

static ayna_constant *literal(const ayna_decl *decl, ayna_arg value) {
    ayna_constant *constant = ayna_builder_take(decl->builder, sizeof *constant);
    if (value.view == AYNA_ARG_STRING)
        value.as.pointer =
            ayna_builder_text(decl->builder, value.as.pointer, strlen(value.as.pointer));
    if (constant)
        constant->literal = value;
    return constant;
}

ayna_decl *ayna_decl_default(ayna_decl *decl, ayna_arg value) {
    if (decl)
        decl->marks.initial = literal(decl, value);
    return decl;
}

ayna_decl *ayna_decl_default_bytes(ayna_decl *decl, const void *value, size_t size) {
    ayna_constant *constant = decl ? literal(decl, ayna_arg_int(0)) : NULL;
    if (constant) {
        constant->bytes = ayna_builder_text(decl->builder, value, size);
        constant->size = size;
        decl->marks.initial = constant;
    }
    return decl;
}

ayna_decl *ayna_decl_range(ayna_decl *decl, ayna_arg lowest, ayna_arg highest) {
    if (decl) {
        decl->marks.lowest = literal(decl, lowest);
        decl->marks.highest = literal(decl, highest);
    }
    return decl;
}

ayna_decl *ayna_decl_when(ayna_decl *decl, int64_t value) {
    ayna_constant *constant = decl ? literal(decl, ayna_arg_int(value)) : NULL;
    if (constant) {
        constant->previous = decl->marks.when;
        decl->marks.when = constant;
    }
    return decl;
}

ayna_decl *ayna_decl_version(ayna_decl *decl, uint32_t version) {
    if (decl)
        decl->marks.attributes.version = version;
    return decl;
}

ayna_decl *ayna_decl_heap(ayna_decl *decl, const char *word, const ayna_container_ops *one,
                          const ayna_container_ops *many) {
    if (decl) {
        decl->marks.heap_word = ayna_builder_text(decl->builder, word, strlen(word));
        decl->marks.heap_of_one = one;
        decl->marks.heap_of_many = many;
    }
    return decl;
}

ayna_decl *ayna_decl_allocator(ayna_decl *decl, const char *name, const ayna_heap_ops *heap) {
    size_t size = sizeof "owned()" + strlen(name);
    ayna_container_ops *ops = decl ? ayna_builder_take(decl->builder, sizeof *ops) : NULL;
    char *word = ops ? ayna_builder_take(decl->builder, size) : NULL;
    if (!word)
        return decl;
    ops->heap = heap;
    (void)snprintf(word, size, "owned(%s)", name);
    return ayna_decl_heap(decl, word, ops, ops);
}

ayna_decl *ayna_decl_each(ayna_decl *decl) {
    if (decl && !decl->marks.each)
        decl->marks.each = ayna_decl_add(decl, AYNA_DECL_ELEMENT, "", NULL);
    return decl ? decl->marks.each : NULL;
}

/* Gives `to` each member of `from` that it lacks. */
#define FILL(member) (to->member = to->member ? to->member : from->member)

static void fill_hooks(ayna_hooks *to, const ayna_hooks *from) {
    FILL(init), FILL(copy), FILL(destroy), FILL(equal), FILL(hash), FILL(print);
    FILL(save), FILL(load), FILL(migrate), FILL(after_load), FILL(after_change), FILL(resolve);
}

ayna_decl *ayna_decl_hooks(ayna_decl *type, const ayna_hooks *hooks) {
    if (!type)
        return NULL;
    if (type->sort != AYNA_DECL_TYPE) {
        ayna_error error;
        ayna_error_set(&error, AYNA_BAD_ARGUMENT, "only a type has hooks");
        ayna_decl_fail(type, &error);
        return type;
    }
    ayna_hooks merged = *hooks;
    if (type->of_type.hooks)
        fill_hooks(&merged, type->of_type.hooks);
    type->of_type.hooks = ayna_builder_take(type->builder, sizeof merged);
    if (type->of_type.hooks)
        *type->of_type.hooks = merged;
    return type;
}

void ayna_marks_inherit(ayna_marks *marks, const ayna_marks *from) {
    enum { STORAGE = AYNA_MARKED_OWNED | AYNA_MARKED_BORROWED };
    ayna_marks *to = marks;
    to->flags |= from->flags;
    to->choices |= from->choices & (to->choices & STORAGE ? ~(uint32_t)STORAGE : ~0U);
    FILL(as), FILL(initial), FILL(lowest), FILL(highest), FILL(each);
    FILL(heap_word), FILL(heap_of_one), FILL(heap_of_many);
    FILL(attributes.widget), FILL(attributes.meta), FILL(attributes.meta_count);
    FILL(attributes.count), FILL(attributes.capacity), FILL(attributes.tag);
    FILL(attributes.live_if);
}

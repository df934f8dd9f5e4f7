/* What a spelled type is once its attributes apply. The names are those that `ayna gen` gives. */
#include <stdio.h>

#include "builder/build.h"

enum { MAX_ALIASES = 32, STORAGE = AYNA_MARKED_OWNED | AYNA_MARKED_BORROWED };

static ayna_result refuse(const ayna_build *b, const char *why) {
    return ayna_fail(b->error, AYNA_BAD_ARGUMENT, "%s", why);
}

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* An element's name around `suffix`, which goes before its own lengths as it would in C. */
static ayna_result name_around(ayna_build *b, const char *prefix, ayna_type_index element,
                               const char *suffix, const char **name) {
    const ayna_type_desc *inner = ayna_build_desc(b, element);
    const char *whole = inner->name;
    bool is_raw = whole[strlen(whole) - 1] == '*' || whole[strlen(whole) - 1] == ']';
    if ((is_raw && inner->storage == AYNA_STORAGE_OWNED) || whole[strlen(whole) - 1] == ')' ||
        starts_with(whole, "borrowed ") || starts_with(whole, "const "))
        return AYNA_BUILD_JOIN(b, name, prefix, "(", whole, ")", suffix);
    size_t stem = strlen(whole);
    while (*suffix == '[' && stem > 1 && whole[stem - 1] == ']')
        while (stem > 1 && whole[--stem] != '[')
            continue;
    const char *start = ayna_arena_text(&b->scratch, whole, stem);
    if (!start)
        return ayna_fail_memory(b->error);
    suffix += *suffix == ' ' && whole[stem - 1] == '*';
    return AYNA_BUILD_JOIN(b, name, prefix, start, suffix, whole + stem);
}

static ayna_lowered element_of(const ayna_lowered *value) {
    return (ayna_lowered){.marks = value->marks.each ? value->marks.each->marks : (ayna_marks){0}};
}

/* An element has no field of its own to hold a count, or to say how it is stored. */
static ayna_result lower_element(ayna_build *b, const ayna_shape *shape, ayna_lowered *element) {
    AYNA_TRY(ayna_build_lower(b, shape, element));
    if (element->marks.attributes.count)
        return refuse(b, "an element has no sibling to hold its count");
    if (!element->stored_as)
        return AYNA_OK;
    AYNA_TRY(ayna_build_complete(b, element->type));
    if (ayna_build_desc(b, element->type)->size != ayna_build_desc(b, element->stored_as)->size)
        return refuse(b, "its elements are not the size of the type in 'as'");
    return AYNA_OK;
}

static ayna_result add_pointer(ayna_build *b, const ayna_lowered *target, ayna_lowered *value) {
    const ayna_marks *marks = &value->marks;
    bool is_list = marks->attributes.count;
    bool is_text = !is_list && target->type == AYNA_TYPE_CHAR;
    bool is_const = target->is_const && !is_text;
    ayna_type_desc desc = {.kind = is_list ? AYNA_KIND_LIST : AYNA_KIND_POINTER,
                           .storage =
                               is_list || is_text ? AYNA_STORAGE_BORROWED : AYNA_STORAGE_LINK,
                           .flags = is_const ? AYNA_TYPE_CONST_TARGET : 0,
                           .size = sizeof(void *),
                           .align = _Alignof(void *),
                           .element = is_text ? AYNA_TYPE_NONE : target->type};
    const char *word = "";
    if (is_text)
        desc.kind = AYNA_KIND_STRING;
    if (marks->choices & AYNA_MARKED_OWNED) {
        word = marks->heap_word ? marks->heap_word : "owned";
        desc.storage = AYNA_STORAGE_OWNED;
        desc.container = is_list || is_text ? marks->heap_of_many : marks->heap_of_one;
        if (marks->heap_word && !desc.container)
            return refuse(b, "it cannot be owned, since its target cannot be deleted");
    } else if ((marks->choices & AYNA_MARKED_BORROWED) && desc.storage == AYNA_STORAGE_LINK) {
        word = "borrowed";
        desc.storage = AYNA_STORAGE_BORROWED;
    }
    const char *prefix;
    AYNA_TRY(AYNA_BUILD_JOIN(b, &prefix, word, *word ? " " : "", is_const ? "const " : ""));
    AYNA_TRY(name_around(b, prefix, target->type, is_list ? "[]" : " *", &desc.name));
    return ayna_build_add(b, (ayna_entry){.desc = desc}, &value->type);
}

/* `as` gives a `void *` its target, which may be written with or without its star. */
static ayna_result retarget(ayna_build *b, const char *as, ayna_lowered *target) {
    const ayna_shape *shape;
    if (target->type && target->type != AYNA_TYPE_CHAR)
        return refuse(b, "'as' is for an integer, a 'void *' or a 'char *'");
    bool is_const = target->is_const;
    AYNA_TRY(ayna_shape_parse(as, &b->scratch, &shape, b->error));
    AYNA_TRY(lower_element(b, shape->sort == AYNA_SHAPE_POINTER ? shape->inner : shape, target));
    target->is_const |= is_const;
    return AYNA_OK;
}

static ayna_result add_opaque_pointer(ayna_build *b, const char *target, ayna_type_index *index) {
    ayna_entry entry = {.desc = *ayna_build_desc(b, AYNA_TYPE_VOID_POINTER)};
    AYNA_TRY(AYNA_BUILD_JOIN(b, &entry.desc.name, "opaque ", target + strspn(target, ":"), " *"));
    return ayna_build_add(b, entry, index);
}

static ayna_result lower_pointer(ayna_build *b, const ayna_shape *shape, ayna_lowered *value) {
    const ayna_marks *marks = &value->marks;
    bool is_list = marks->attributes.count;
    bool is_bytes = marks->flags & AYNA_FIELD_BYTES;
    if (marks->attributes.capacity && !(is_list && (marks->choices & AYNA_MARKED_OWNED)))
        return refuse(b, "'capacity' goes with 'owned' and 'count'");
    if (is_bytes && !is_list)
        return refuse(b, "a pointer to bytes needs a 'count'");
    ayna_lowered target = element_of(value);
    ayna_result result = lower_element(b, shape->inner, &target);
    bool is_held = is_list || (marks->choices & STORAGE);
    if (result == AYNA_NOT_FOUND && shape->inner->is_tagged && !is_held)
        return add_opaque_pointer(b, shape->inner->name, &value->type);
    AYNA_TRY(result);
    if (marks->as && is_list && (marks->choices & AYNA_MARKED_OWNED) && marks->heap_word &&
        strcmp(marks->heap_word, "new") == 0)
        return refuse(b, "an array from 'new' needs a pointer of its own type, in place of 'as'");
    if (marks->as)
        AYNA_TRY(retarget(b, marks->as, &target));
    if (is_list && (!target.type || (is_bytes && target.type == AYNA_TYPE_CHAR)))
        target.type = AYNA_TYPE_UINT8;
    if (target.type)
        return add_pointer(b, &target, value);
    value->type = AYNA_TYPE_VOID_POINTER;
    return is_held ? refuse(b, "Ayna cannot see inside a 'void *'; name its target with 'as'")
                   : AYNA_OK;
}

static ayna_result lower_array(ayna_build *b, const ayna_shape *shape, ayna_lowered *value) {
    const ayna_marks *marks = &value->marks;
    if (marks->attributes.capacity)
        return refuse(b, "a fixed array's capacity is its length");
    /* An array cannot itself be owned or shown as an enum, so those are said of its elements. */
    ayna_lowered element = element_of(value);
    ayna_marks_inherit(&element.marks,
                       &(ayna_marks){.choices = marks->choices & STORAGE, .as = marks->as});
    if (marks->heap_word) {
        element.marks.heap_word = marks->heap_word;
        element.marks.heap_of_one = marks->heap_of_one;
        element.marks.heap_of_many = marks->heap_of_many;
    }
    AYNA_TRY(lower_element(b, shape->inner, &element));
    if (!element.type)
        return refuse(b, "an array cannot hold 'void'");
    if ((marks->flags & AYNA_FIELD_BYTES) && element.type == AYNA_TYPE_CHAR)
        element.type = AYNA_TYPE_UINT8;
    AYNA_TRY(ayna_build_complete(b, element.type));
    const ayna_type_desc *inner = ayna_build_desc(b, element.type);
    if ((uint64_t)inner->size * shape->length > UINT32_MAX)
        return ayna_fail(b->error, AYNA_OVER_LIMIT, "it is larger than 4 GiB");
    bool is_list = marks->attributes.count;
    bool is_text = !is_list && element.type == AYNA_TYPE_CHAR;
    ayna_type_desc desc = {.kind = is_list ? AYNA_KIND_LIST : AYNA_KIND_ARRAY,
                           .storage = is_list || is_text ? AYNA_STORAGE_INLINE : AYNA_STORAGE_NONE,
                           .size = inner->size * shape->length,
                           .align = inner->align,
                           .element = is_text ? AYNA_TYPE_NONE : element.type,
                           .length = shape->length};
    if (is_text)
        desc.kind = AYNA_KIND_STRING;
    char suffix[sizeof "[..4294967295]"];
    (void)snprintf(suffix, sizeof suffix, "[%s%lu]", is_list ? ".." : "",
                   (unsigned long)shape->length);
    AYNA_TRY(name_around(b, "", element.type, suffix, &desc.name));
    return ayna_build_add(b, (ayna_entry){.desc = desc}, &value->type);
}

static ayna_result lower_generic(ayna_build *b, const ayna_shape *shape, ayna_lowered *value) {
    ayna_lowered key = {0};
    ayna_lowered element = element_of(value);
    if (shape->key)
        AYNA_TRY(lower_element(b, shape->key, &key));
    AYNA_TRY(lower_element(b, shape->inner, &element));
    if (!element.type || (shape->key && !key.type))
        return refuse(b, "a container cannot hold 'void'");
    return ayna_build_generic(b, shape->name, key.type, element.type, &value->type);
}

static ayna_result show_as(ayna_build *b, ayna_lowered *value) {
    if (!value->type || !ayna_kind_is_integer(ayna_build_desc(b, value->type)->kind))
        return refuse(b, "'as' is for an integer or a 'void *'");
    value->stored_as = value->type;
    AYNA_TRY(ayna_build_type(b, value->marks.as, &value->type));
    ayna_kind shown = ayna_build_desc(b, value->type)->kind;
    if (shown != AYNA_KIND_ENUM && shown != AYNA_KIND_BOOL)
        return refuse(b, "an integer can be shown only as an enum or as bool");
    return AYNA_OK;
}

static bool says_anything(const ayna_decl *element) {
    return element &&
           (element->marks.choices || element->marks.as || says_anything(element->marks.each));
}

/* An adapted container whose elements have marks is another type, named after what they become. */
static ayna_result specialise(ayna_build *b, ayna_lowered *value) {
    const ayna_entry *plain =
        value->type < AYNA_FIRST_TYPE ? NULL : b->entries.data[value->type - AYNA_FIRST_TYPE];
    if (!plain || !plain->decl || !plain->desc.container || !plain->decl->type)
        return refuse(b, "'each' is for pointers, arrays and containers that are declared here");
    AYNA_TRY(ayna_build_complete(b, value->type));
    const ayna_shape *shape;
    ayna_lowered element = element_of(value);
    AYNA_TRY(ayna_shape_parse(plain->decl->type, &b->scratch, &shape, b->error));
    AYNA_TRY(lower_element(b, shape, &element));
    ayna_type_desc desc = plain->desc;
    desc.element = element.type;
    const char *was;
    const char *last = NULL;
    AYNA_TRY(ayna_build_spell(b, shape, false, &was));
    for (const char *at = desc.name; (at = strstr(at, was)) != NULL; at++)
        last = at;
    const char *start =
        last ? ayna_arena_text(&b->scratch, desc.name, (size_t)(last - desc.name)) : desc.name;
    if (!start)
        return ayna_fail_memory(b->error);
    AYNA_TRY(AYNA_BUILD_JOIN(b, &desc.name, start, last ? "" : "<",
                             ayna_build_desc(b, element.type)->name,
                             last ? last + strlen(was) : ">"));
    return ayna_build_add(b, (ayna_entry){.desc = desc}, &value->type);
}

static ayna_result lower_plain(ayna_build *b, const ayna_shape *shape, ayna_lowered *value) {
    const ayna_marks *marks = &value->marks;
    if ((marks->choices & STORAGE) || marks->attributes.count || marks->attributes.capacity)
        return refuse(b, "'owned', 'borrowed', 'count' and 'capacity' are for pointers and arrays");
    if (shape->sort == AYNA_SHAPE_BUILTIN)
        value->type = shape->builtin;
    if (shape->sort == AYNA_SHAPE_FUNCTION)
        AYNA_TRY(ayna_build_function_pointer(b, shape, &value->type));
    else if (shape->sort == AYNA_SHAPE_GENERIC)
        AYNA_TRY(lower_generic(b, shape, value));
    else if (says_anything(marks->each))
        AYNA_TRY(specialise(b, value));
    return marks->as ? show_as(b, value) : AYNA_OK;
}

static ayna_result follow_aliases(ayna_build *b, const ayna_shape **shape, ayna_lowered *value) {
    value->is_const = (*shape)->is_const;
    while ((*shape)->sort == AYNA_SHAPE_NAMED) {
        const ayna_decl *alias;
        AYNA_TRY(ayna_build_lookup(b, (*shape)->name, &alias, &value->type));
        if (!alias)
            break;
        if (++b->aliases > MAX_ALIASES)
            return ayna_fail(b->error, AYNA_BAD_MODULE, "the alias '%s' leads back to itself",
                             alias->name);
        b->scope = alias->name;
        ayna_marks_inherit(&value->marks, &alias->marks);
        AYNA_TRY(ayna_shape_parse(alias->type, &b->scratch, shape, b->error));
        value->is_const |= (*shape)->is_const;
    }
    return AYNA_OK;
}

ayna_result ayna_build_lower(ayna_build *b, const ayna_shape *shape, ayna_lowered *value) {
    const char *scope = b->scope;
    unsigned aliases = b->aliases;
    ayna_result result = follow_aliases(b, &shape, value);
    if (result == AYNA_OK && shape->sort == AYNA_SHAPE_POINTER)
        result = lower_pointer(b, shape, value);
    else if (result == AYNA_OK && shape->sort == AYNA_SHAPE_ARRAY)
        result = lower_array(b, shape, value);
    else if (result == AYNA_OK)
        result = lower_plain(b, shape, value);
    b->scope = scope;
    b->aliases = aliases;
    return result;
}

ayna_result ayna_build_spell(ayna_build *b, const ayna_shape *shape, bool is_qualified,
                             const char **name) {
    const char *scope = b->scope;
    unsigned aliases = b->aliases;
    const char *reference = shape->is_reference ? "&" : "";
    ayna_lowered value = {0};
    AYNA_TRY(follow_aliases(b, &shape, &value));
    const char *qualifier = value.is_const && (is_qualified || *reference) ? "const " : "";
    const char *star = shape->sort == AYNA_SHAPE_POINTER ? "*" : "";
    if (*star) {
        AYNA_TRY(ayna_build_spell(b, shape->inner, true, name));
    } else {
        AYNA_TRY(ayna_build_lower(b, shape, &value));
        AYNA_TRY(AYNA_BUILD_JOIN(b, name, qualifier,
                                 value.type ? ayna_build_desc(b, value.type)->name : "void"));
    }
    b->scope = scope;
    b->aliases = aliases;
    bool is_adjacent = (*name)[strlen(*name) - 1] == '*' || (!*star && !*reference);
    return AYNA_BUILD_JOIN(b, name, *name, is_adjacent ? "" : " ", star, reference);
}

ayna_result ayna_build_value(ayna_build *b, const char *type, const ayna_marks *marks,
                             ayna_lowered *value) {
    const ayna_shape *shape;
    *value = (ayna_lowered){.marks = marks ? *marks : (ayna_marks){0}};
    AYNA_TRY(ayna_shape_parse(type, &b->scratch, &shape, b->error));
    AYNA_TRY(ayna_build_lower(b, shape, value));
    if (!value->type || shape->is_reference)
        return ayna_fail(b->error, AYNA_BAD_ARGUMENT, "'%s' is not the type of a value", type);
    return AYNA_OK;
}

ayna_result ayna_build_type(ayna_build *b, const char *type, ayna_type_index *index) {
    ayna_lowered value;
    AYNA_TRY(ayna_build_value(b, type, NULL, &value));
    *index = value.type;
    return AYNA_OK;
}

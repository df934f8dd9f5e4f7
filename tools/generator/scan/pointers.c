/* Raw pointers and arrays, whose attributes decide what they are. */
#include "generator/scan/describe.h"
#include "generator/scan/lookup.h"
#include "generator/scan/spelling.h"

static bool is_char(CXType type) {
    return type_kind(type) == CXType_Char_S || type_kind(type) == CXType_Char_U;
}

/* An element's name around `suffix`, which goes before its own lengths as it would in C. Brackets
 * keep an element's storage apart from its container's. */
static const char *name_around(scanner *s, const model_type *element, const char *suffix) {
    const char *name = element->name;
    if ((g_str_has_prefix(name, "owned ") || g_str_has_prefix(name, "owned(") ||
         g_str_has_suffix(name, ")") || g_str_has_prefix(name, "new ") ||
         g_str_has_prefix(name, "borrowed ") || g_str_has_prefix(name, "const ")))
        return pool_format(s->memory, "(%s)%s", name, suffix);
    size_t stem = strlen(name);
    while (*suffix == '[' && name[stem - 1] == ']')
        stem = (size_t)(g_strrstr_len(name, (gssize)stem, "[") - name);
    bool is_adjacent = *suffix == ' ' && name[stem - 1] == '*';
    return pool_format(s->memory, "%.*s%s%s", (int)stem, name, suffix + is_adjacent, name + stem);
}

/* The C library's own structs, like the one behind FILE, are nobody else's business. */
static bool is_reserved(scanner *s, CXCursor record) {
    const char *name = cursor_name(s, record);
    return (g_str_has_prefix(name, "__") || g_str_has_prefix(name, "_IO_") ||
            text_is(name, "_iobuf")) &&
           clang_Location_isInSystemHeader(clang_getCursorLocation(record));
}

/* For a pointer to what Ayna cannot look inside; NULL for any other. */
static model_type *describe_blind_pointer(scanner *s, CXType pointer, CXType target) {
    CXCursor record = type_declaration(target);
    bool is_record = type_kind(target) == CXType_Record;
    if (type_kind(target) == CXType_Void || (is_record && is_reserved(s, record)))
        return &s->module->builtins[AYNA_TYPE_VOID_POINTER];
    if (is_record && (!clang_isCursorDefinition(cursor_body(s, record)) ||
                      marks_of_type(s, record)->of[MARK_SKIP]))
        return describe_named(s, pool_format(s->memory, "opaque %s *", spell_name(s, target)),
                              AYNA_KIND_OPAQUE, (spelling){.text = "void *"});
    if (!type_is_function(target))
        return NULL;
    const char *name = spell_name(s, pointer);
    if (model_find(s->module, name))
        return model_find(s->module, name);
    callback *pending = POOL_NEW(s->memory, callback);
    pending->pointer = describe_named(s, name, AYNA_KIND_OPAQUE, (spelling){.text = "void *"});
    pending->function = type_peel(target);
    return LIST_APPEND(s->callbacks, pending)->pointer;
}

/* The target that `as` gives to a pointer. It may be written with or without its star. */
static bool retarget(scanner *s, const marks *use, CXType *target, site *at) {
    const char *name = marks_text(use, MARK_AS);
    const char *why =
        "only a 'void *', a 'char *' or a pointer with a 'count' can have another target";
    if ((type_kind(*target) != CXType_Void && !is_char(*target) && !use->of[MARK_COUNT]) ||
        !lookup_type(s, at->scope, name, target, &why))
        return describe_failure(s, at, "cannot show it as '%s': %s", name, why);
    if (type_kind(*target) == CXType_Pointer)
        *target = clang_getPointeeType(type_peel(*target));
    return true;
}

/* `allocator(heap)` names an `ayna_heap_ops`, and `allocator(allocate, release)` two functions. */
static void set_heap(scanner *s, model_type *pointer, const attribute *mark, CXCursor scope) {
    const char *first = mark->arguments.first->text;
    entity named = lookup_name(s, scope, first);
    if (mark->arguments.count == 2) {
        model_hook *allocate = describe_allocate(s, scope, first, mark->at);
        model_hook *release =
            describe_release(s, scope, mark->arguments.last->text, mark->at, true);
        if (allocate && release) {
            LIST_APPEND(pointer->heap, allocate);
            LIST_APPEND(pointer->heap, release);
        }
    } else if (named.found.count && named.found.first->cursor.kind == CXCursor_VarDecl) {
        pointer->heap_table = lookup_code(s, named);
    } else {
        scan_error(s, mark->at,
                   "'%s' is not an ayna_heap_ops; name one, or two functions as in "
                   "allocator(malloc, free)",
                   first);
    }
}

static model_type *add_pointer(scanner *s, model_type *element, const marks *use, bool is_const,
                               site *at) {
    bool is_list = use->of[MARK_COUNT];
    bool is_owned = use->of[MARK_OWNED];
    const attribute *allocator = use->of[MARK_ALLOCATOR];
    bool is_new = is_owned && !allocator && !cursor_is_c(s, at->scope);
    if (is_new && is_list && !element->code.text)
        return describe_failure(s, at, "Ayna cannot use 'new[]' on '%s'; wrap it in a struct",
                                element->name);
    bool is_text = !is_list && element == &s->module->builtins[AYNA_TYPE_CHAR];
    bool is_borrowed = !is_owned && (is_list || is_text || use->of[MARK_BORROWED]);
    const char *storage = is_new ? "new " : is_owned ? "owned " : "";
    if (is_borrowed && !is_list && !is_text)
        storage = "borrowed ";
    if (allocator)
        storage =
            pool_format(s->memory, "owned(%s) ", words_join(s->memory, allocator->arguments, ", "));
    is_const &= !is_text;
    const char *name = pool_format(s->memory, "%s%s%s", storage, is_const ? "const " : "",
                                   name_around(s, element, is_list ? "[]" : " *"));
    ayna_kind kind = is_text ? AYNA_KIND_STRING : is_list ? AYNA_KIND_LIST : AYNA_KIND_POINTER;
    model_type *pointer = describe_named(s, name, kind, (spelling){.text = "void *"});
    if (pointer->storage)
        return pointer;
    if (allocator)
        set_heap(s, pointer, allocator, at->scope);
    pointer->storage = is_owned      ? AYNA_STORAGE_OWNED
                       : is_borrowed ? AYNA_STORAGE_BORROWED
                                     : AYNA_STORAGE_LINK;
    pointer->element = is_text ? NULL : element;
    pointer->flags |= is_const ? AYNA_TYPE_CONST_TARGET : 0;
    if (is_new) {
        pointer->adapter = kind == AYNA_KIND_POINTER ? "new_ops" : "new_array_ops";
        pointer->adapted = kind == AYNA_KIND_POINTER ? NULL : element;
    }
    return pointer;
}

model_type *describe_pointer(scanner *s, CXType type, const marks *use, site *at) {
    CXType target = clang_getPointeeType(type);
    bool is_const = type_is_const(target);
    if (use->of[MARK_AS] && !retarget(s, use, &target, at))
        return NULL;
    if (use->of[MARK_CAPACITY] && !use->of[MARK_COUNT])
        return describe_failure(s, at, "'capacity' goes with 'count'");
    if (use->of[MARK_BYTES] && !use->of[MARK_COUNT])
        return describe_failure(s, at, "a pointer to bytes needs a 'count'");
    if (use->of[MARK_ALLOCATOR] && !use->of[MARK_OWNED])
        return describe_failure(s, at, "'allocator' goes with 'owned'");
    if (use->of[MARK_OWNED] && use->of[MARK_OWNED]->arguments.count)
        return describe_failure(
            s, at,
            "only a function's 'owned' takes a function; use 'allocator(allocate, release)'");
    bool is_bytes = use->of[MARK_COUNT] &&
                    (type_kind(target) == CXType_Void || (use->of[MARK_BYTES] && is_char(target)));
    model_type *blind = is_bytes ? NULL : describe_blind_pointer(s, type, target);
    if (blind && (use->of[MARK_OWNED] || use->of[MARK_BORROWED] || use->of[MARK_COUNT] ||
                  use->of[MARK_EACH]))
        return describe_failure(s, at,
                                "Ayna cannot see inside '%s'; include its definition, "
                                "or name the target's type with 'as'",
                                spell_name(s, target));
    if (blind)
        return blind;
    model_type *element =
        is_bytes ? &s->module->builtins[AYNA_TYPE_UINT8] : describe_element(s, target, use, at);
    return element ? add_pointer(s, element, use, is_const, at) : NULL;
}

/* An array cannot itself be owned or shown as an enum, so those are said of its elements. */
static model_type *describe_array_element(scanner *s, CXType type, const marks *use, site *at) {
    static const attribute_id passed[] = {MARK_OWNED, MARK_BORROWED, MARK_AS, MARK_ALLOCATOR};
    if (use->of[MARK_BYTES] && is_char(type))
        return &s->module->builtins[AYNA_TYPE_UINT8];
    marks inner = marks_of_use(s, type);
    if (inner.of[MARK_COUNT] || use->of[MARK_EACH])
        return describe_element(s, type, use, at);
    for (size_t i = 0; i < G_N_ELEMENTS(passed); i++)
        if (use->of[passed[i]])
            inner.of[passed[i]] = use->of[passed[i]];
    return describe_type(s, type, &inner, at);
}

model_type *describe_array(scanner *s, CXType type, const marks *use, site *at) {
    long long length = clang_getArraySize(type);
    if (length == 0)
        return describe_failure(s, at, "it is a flexible array");
    if (use->of[MARK_CAPACITY])
        return describe_failure(s, at, "a fixed array's capacity is its length");
    if (length > UINT32_MAX || clang_Type_getSizeOf(type) > UINT32_MAX)
        return describe_failure(s, at, "it is larger than 4 GiB");
    model_type *element = describe_array_element(s, clang_getArrayElementType(type), use, at);
    if (!element)
        return NULL;
    bool is_list = use->of[MARK_COUNT];
    bool is_text = !is_list && element == &s->module->builtins[AYNA_TYPE_CHAR];
    const char *suffix = pool_format(s->memory, "[%s%lld]", is_list ? ".." : "", length);
    ayna_kind kind = is_text ? AYNA_KIND_STRING : is_list ? AYNA_KIND_LIST : AYNA_KIND_ARRAY;
    spelling code = spell_code(s, type);
    model_type *array = describe_named(s, name_around(s, element, suffix), kind,
                                       code.is_loose ? (spelling){0} : code);
    array->size = (uint32_t)clang_Type_getSizeOf(type);
    array->align = (uint32_t)clang_Type_getAlignOf(clang_getCanonicalType(type));
    array->storage = kind == AYNA_KIND_ARRAY ? AYNA_STORAGE_NONE : AYNA_STORAGE_INLINE;
    array->element = is_text ? NULL : element;
    array->length = (uint32_t)length;
    return array;
}

/* Like `__m128`: an array of numbers, under a name of its own because it is aligned as a whole. */
model_type *describe_simd(scanner *s, CXType type, site *at) {
    type = type_bare(type);
    model_type *element = describe_plain(s, clang_getElementType(type), at);
    if (!element)
        return NULL;
    long long length = clang_getNumElements(type);
    if (length * element->size != clang_Type_getSizeOf(type))
        return describe_failure(s, at, "it is a vector whose lanes do not fill it");
    model_type *array =
        describe_named(s, spell_name(s, type), AYNA_KIND_ARRAY, spell_code(s, type));
    array->size = (uint32_t)clang_Type_getSizeOf(type);
    array->align = (uint32_t)clang_Type_getAlignOf(type);
    array->element = element;
    array->length = (uint32_t)length;
    return array;
}

/* Telling what sort of type something is, and describing the simple ones. */
#include "generator/scan/classes.h"
#include "generator/scan/describe.h"
#include "generator/scan/lookup.h"
#include "generator/scan/spelling.h"

model_type *describe_failure(scanner *s, site *at, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    at->why = pool_keep(s->memory, g_strdup_vprintf(format, arguments));
    va_end(arguments);
    return NULL;
}

model_type *describe_named(scanner *s, const char *name, ayna_kind kind, spelling code) {
    model_type *type = model_find(s->module, name);
    if (!type) {
        type = model_add(s->module, name, kind);
        type->code = code;
    }
    return type;
}

static bool is_wchar_unsigned(scanner *s) {
    const nodes *target = g_hash_table_lookup(s->types, "ayna_target_wchar");
    return clang_Type_getSizeOf(clang_getCursorType(target->first->cursor)) > 1;
}

static ayna_type_index number_index(scanner *s, CXType type) {
    long long size = clang_Type_getSizeOf(type);
    switch (type.kind) {
    case CXType_Bool: return AYNA_TYPE_BOOL;
    case CXType_Char_S:
    case CXType_Char_U: return AYNA_TYPE_CHAR;
    case CXType_Float: return AYNA_TYPE_FLOAT;
    case CXType_Double: return AYNA_TYPE_DOUBLE;
    default: break;
    }
    if (text_is(spell_name(s, type), "char8_t"))
        return AYNA_TYPE_UINT8;
    if (!type_is_integer(type) || size > 8)
        return AYNA_TYPE_NONE;
    bool is_unsigned = type.kind == CXType_WChar ? is_wchar_unsigned(s) : type_is_unsigned(type);
    return (is_unsigned ? AYNA_TYPE_UINT8 : AYNA_TYPE_INT8) + g_bit_storage((gulong)size) - 1;
}

model_type *describe_as(scanner *s, const attribute *as, site *at) {
    const char *name = as->arguments.first->text;
    if (text_is(name, "bool"))
        return &s->module->builtins[AYNA_TYPE_BOOL];
    CXType shown;
    const char *why;
    if (!lookup_type(s, at->scope, name, &shown, &why))
        return describe_failure(s, at, "'%s' is not a type: %s", name, why);
    if (describe_find_values(s, &shown))
        return describe_values(s, shown, at);
    if (type_kind(shown) != CXType_Enum)
        return describe_failure(s, at,
                                "an integer can be shown as an enum or as bool, and '%s' is "
                                "neither",
                                name);
    return describe_enum(s, shown, at);
}

static model_type *describe_number(scanner *s, CXType type, const marks *use, site *at) {
    ayna_type_index index = number_index(s, type_bare(type));
    if (index == AYNA_TYPE_NONE)
        return describe_failure(s, at, "Ayna cannot describe '%s'", spell_name(s, type));
    model_type *stored = &s->module->builtins[index];
    if (!use->of[MARK_AS])
        return stored;
    if (!model_is_integer(stored))
        return describe_failure(s, at, "'as' is for an integer or a 'void *'");
    model_type *shown = describe_as(s, use->of[MARK_AS], at);
    if (!shown || shown->size == stored->size)
        return shown;
    /* Only a field can differ in size from what it is shown as. A typedef serves more than fields.
     */
    if (use->of[MARK_AS] == marks_of_use(s, type).of[MARK_AS])
        return stored;
    return describe_failure(s, at, "it is not the size of '%s'", shown->name);
}

/* The attribute of a pointer or an array that has been put on something else, if any. */
static const char *misplaced_attribute(const marks *use, enum CXTypeKind kind) {
    static const attribute_id ids[] = {MARK_OWNED, MARK_BORROWED, MARK_COUNT, MARK_CAPACITY,
                                       MARK_ALLOCATOR};
    for (size_t i = 0; i < G_N_ELEMENTS(ids); i++)
        if (use->of[ids[i]])
            return attribute_kinds[ids[i]].name;
    if (use->of[MARK_EACH] && kind != CXType_Record)
        return "each";
    return use->of[MARK_AS] && (kind == CXType_Record || kind == CXType_Enum) ? "as" : NULL;
}

static model_type *describe_class(scanner *s, CXType type, const marks *use, site *at) {
    CXCursor record = type_declaration(type);
    const marks *found = marks_of_type(s, record);
    const char *name = spell_source_name(s, record);
    if (marks_are_of_macro(found))
        return describe_from_macro(s, type, use, at);
    if (found->of[MARK_ADAPTER])
        return describe_adapted(s, type, use, at);
    if (cursor_is_in_std(s, record))
        return describe_standard(s, type, use, at);
    if (use->of[MARK_EACH])
        return describe_failure(s, at, "'each' does not apply to '%s'", name);
    if (text_is(name, "ayna_string") || text_is(name, "ayna_value"))
        return model_find(s->module, name);
    return describe_record(s, type, at);
}

model_type *describe_type(scanner *s, CXType type, const marks *use, site *at) {
    CXType peeled = type_peel(type);
    switch (peeled.kind) {
    case CXType_Pointer: return describe_pointer(s, peeled, use, at);
    case CXType_ConstantArray: return describe_array(s, peeled, use, at);
    case CXType_IncompleteArray: return describe_failure(s, at, "it is a flexible array");
    case CXType_LValueReference:
    case CXType_RValueReference: return describe_failure(s, at, "it is a reference");
    default: break;
    }
    const char *misplaced = misplaced_attribute(use, peeled.kind);
    if (misplaced)
        return describe_failure(s, at, "'%s' does not apply to '%s'", misplaced,
                                spell_name(s, type));
    if (type_is_simd(peeled))
        return describe_simd(s, peeled, at);
    if (peeled.kind != CXType_Record && peeled.kind != CXType_Enum)
        return !use->of[MARK_AS] && describe_find_values(s, &type)
                   ? describe_values(s, type, at)
                   : describe_number(s, type, use, at);
    if (marks_of_type(s, type_declaration(type))->of[MARK_SKIP])
        return describe_failure(s, at, "'%s' is skipped", spell_name(s, type));
    peeled = type_bare(peeled);
    return peeled.kind == CXType_Enum ? describe_enum(s, peeled, at)
                                      : describe_class(s, peeled, use, at);
}

model_type *describe_element(scanner *s, CXType type, const marks *holder, site *at) {
    marks use = marks_of_element(s, type, holder);
    if (use.of[MARK_COUNT])
        return describe_failure(s, at,
                                "only the elements of a fixed array can have a count of their own");
    for (const attribute *given =
             holder && holder->of[MARK_EACH] ? holder->of[MARK_EACH]->inner.first : NULL;
         given; given = given->next)
        if (!describe_chooses_type(given->id))
            return describe_failure(s, at, "'%s' inside 'each' is for a fixed array",
                                    attribute_kinds[given->id].name);
    return describe_type(s, type, &use, at);
}

bool describe_chooses_type(attribute_id id) {
    return id == MARK_OWNED || id == MARK_BORROWED || id == MARK_AS || id == MARK_ALLOCATOR ||
           id == MARK_EACH;
}

model_type *describe_plain(scanner *s, CXType type, site *at) {
    return describe_element(s, type, NULL, at);
}

model_type *describe_opaque(scanner *s, CXType type) {
    type = clang_getCanonicalType(type);
    if (type.kind == CXType_Pointer || type.kind == CXType_LValueReference ||
        type.kind == CXType_RValueReference)
        return &s->module->builtins[AYNA_TYPE_VOID_POINTER];
    long long size = clang_Type_getSizeOf(type);
    bool is_plain = !s->is_cxx || clang_isPODType(type);
    if (size <= 0 || size > UINT32_MAX || (!is_plain && type.kind != CXType_Record))
        return NULL;
    model_type *opaque =
        describe_named(s, pool_format(s->memory, "opaque %s", spell_name(s, type)),
                       AYNA_KIND_OPAQUE, is_plain ? (spelling){0} : spell_code(s, type));
    opaque->size = (uint32_t)size;
    opaque->align = (uint32_t)clang_Type_getAlignOf(type);
    opaque->class_kind = is_plain ? CLASS_TRIVIAL : class_kind(s, type);
    return opaque;
}

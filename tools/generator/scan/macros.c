/* Structs that macros make, like AYNA_ARRAY. Each expansion is a new type to the compiler, so they
 * are named after what they hold, and share one description. */
#include "generator/scan/classes.h"
#include "generator/scan/describe.h"
#include "generator/scan/lookup.h"
#include "generator/scan/spelling.h"

/* The type of a struct's first or last member. An unnamed type in it is called after the struct. */
static CXType member_type(scanner *s, CXType record, bool is_last) {
    nodes fields = type_fields(s, record);
    CXCursor field = (is_last ? fields.last : fields.first)->cursor;
    spelling value = spell_code(s, record);
    value.text = pool_format(s->memory, "((%s *)0)->%s", value.text, cursor_name(s, field));
    spell_unnamed(s, clang_getCursorType(field),
                  pool_format(s->memory, "%s.%s", spell_name(s, record), cursor_name(s, field)),
                  value);
    return clang_getCursorType(field);
}

static CXType first_members_target(scanner *s, CXType record) {
    return clang_getPointeeType(type_peel(member_type(s, record, false)));
}

static model_type *describe_held(scanner *s, CXType type, const marks *use, site *at) {
    model_type *held = describe_element(s, type, use, at);
    if (held && !class_is_trivially_copyable(s, type))
        return describe_failure(s, at,
                                "Ayna's containers move what they hold as bytes, and '%s' is not "
                                "trivially copyable; use the standard library's",
                                held->name);
    return held;
}

static model_type *add_container(scanner *s, const char *family, ayna_kind kind, model_type *key,
                                 model_type *element, spelling code, const site *at) {
    const char *name = pool_format(s->memory, "%s<%s%s%s>", family, key ? key->name : "",
                                   key ? ", " : "", element->name);
    model_type *container = describe_named(s, name, kind, code);
    container->storage = AYNA_STORAGE_AYNA;
    container->key = key;
    container->element = element;
    if (at->field)
        container->at = at->field->at;
    return container;
}

static model_type *describe_map(scanner *s, CXType type, bool is_set, const marks *use, site *at) {
    CXType entry = first_members_target(s, type);
    model_type *key = describe_held(s, member_type(s, entry, false), NULL, at);
    model_type *value =
        key && !is_set ? describe_held(s, member_type(s, entry, true), use, at) : key;
    spelling code = {.text = "ayna_map"};
    if (!value)
        return NULL;
    return is_set ? add_container(s, "ayna_set", AYNA_KIND_SET, NULL, key, code, at)
                  : add_container(s, "ayna_map", AYNA_KIND_MAP, key, value, code, at);
}

/* `instance("Family", Argument)` */
static model_type *describe_instance(scanner *s, CXType type, const marks *found, const marks *use,
                                     site *at) {
    const attribute *mark = found->of[MARK_INSTANCE];
    CXCursor record = type_declaration(type);
    const char *family = syntax_string(s->memory, mark->arguments.first->text);
    const char *why = "it is written like instance(\"Handle\", Target)";
    CXType argument;
    if (!family ||
        !lookup_type(s, cursor_scope(record), mark->arguments.last->text, &argument, &why))
        return describe_failure(s, at, "cannot use '%s' in 'instance': %s",
                                mark->arguments.last->text, why);
    const char *name = pool_format(s->memory, "%s<%s>", family, spell_name(s, argument));
    declaration_of(s, record)->instance_name = name;
    if (model_find(s->module, name))
        return model_find(s->module, name);
    model_type *element = describe_plain(s, argument, at);
    if (!element)
        return NULL;
    model_type *instance =
        found->of[MARK_ADAPTER] ? describe_adapted(s, type, use, at) : describe_record(s, type, at);
    if (instance) {
        instance->element = instance->element ? instance->element : element;
        instance->doc = NULL;
    }
    return instance;
}

model_type *describe_from_macro(scanner *s, CXType type, const marks *use, site *at) {
    const marks *found = marks_of_type(s, type_declaration(type));
    if (found->of[MARK_INSTANCE])
        return describe_instance(s, type, found, use, at);
    if (found->of[MARK_AYNA_MAP] || found->of[MARK_AYNA_SET])
        return describe_map(s, type, found->of[MARK_AYNA_SET], use, at);
    bool is_array = found->of[MARK_AYNA_ARRAY];
    model_type *element = describe_held(
        s, is_array ? first_members_target(s, type) : member_type(s, type, true), use, at);
    if (!element)
        return NULL;
    return is_array ? add_container(s, "ayna_array", AYNA_KIND_LIST, NULL, element,
                                    (spelling){.text = "ayna_array"}, at)
                    : add_container(s, "ayna_optional", AYNA_KIND_OPTIONAL, NULL, element,
                                    spell_code(s, type), at);
}

/* Macros that would replace a member's name in generated code, like X11's `None` or a C header's
 * `#define hp stats.hp`. The member was declared before them, and the tables come after.
 *
 * Having libclang list macros slows every parse, so this searches the text instead. That also finds
 * definitions which are not in force, and setting those aside does no harm. */
#include "generator/scan/describe.h"

typedef struct search {
    scanner *s;
    GHashTable *members;
} search;

static GHashTable *member_names(scanner *s) {
    GHashTable *names = pool_table(s->memory);
    FOR_EACH(model_type, type, s->module->types) {
        FOR_EACH(model_field, field, type->fields) {
            if (field->member && *field->member)
                g_hash_table_add(names, (char *)field->member);
        }
        FOR_EACH(model_enumerator, one, type->enumerators) {
            const char *colon = one->code ? strrchr(one->code, ':') : NULL;
            if (one->code)
                g_hash_table_add(names, (char *)(colon ? colon + 1 : one->code));
        }
    }
    return names;
}

/* The name that the directive after a `#` defines, unless it takes arguments; else NULL. */
static const char *defined_name(scanner *s, const char *directive) {
    const char *name = directive + strspn(directive, " \t");
    if (strncmp(name, "define", strlen("define")) != 0)
        return NULL;
    name += strlen("define");
    name += strspn(name, " \t");
    size_t length = strcspn(name, " \t\r\n(");
    return name[length] == '(' ? NULL : pool_text(s->memory, name, length);
}

static void search_file(CXFile file, CXSourceLocation *stack, unsigned depth, CXClientData data) {
    (void)stack;
    (void)depth;
    search *work = data;
    const char *at = clang_getFileContents(work->s->unit, file, NULL);
    while (at && (at = strchr(at, '#'))) {
        const char *name = defined_name(work->s, ++at);
        if (name && g_hash_table_remove(work->members, name))
            words_add(work->s->memory, &work->s->module->shadowing_macros, name);
    }
}

void describe_shadows(scanner *s) {
    clang_getInclusions(s->unit, search_file, &(search){s, member_names(s)});
}

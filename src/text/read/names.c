/* Matching a name in a file to a declaration that has been renamed, or typed in another case. */
#include "text/read/reader.h"

typedef enum likeness { UNLIKE, OTHER_CASE, FORMER, SAME } likeness;

/* The best of the candidates offered so far. */
typedef struct match {
    const ayna_token *name;
    likeness likeness;
    size_t index;
    int64_t meaning;
    bool is_ambiguous;
} match;

static int fold(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

static likeness compare(const ayna_token *name, const char *candidate, likeness if_equal) {
    size_t at = 0;
    while (candidate && at < name->length && candidate[at] &&
           fold(candidate[at]) == fold(name->text[at]))
        at++;
    if (!candidate || at < name->length || candidate[at])
        return UNLIKE;
    return memcmp(candidate, name->text, at) == 0 ? if_equal : OTHER_CASE;
}

/* Two candidates with the same meaning, such as two names for one value, are not rivals. */
static void offer_one(match *m, likeness found, size_t index, int64_t meaning) {
    if (found > m->likeness)
        *m = (match){m->name, found, index, meaning, false};
    else if (found == m->likeness && meaning != m->meaning)
        m->is_ambiguous = true;
}

static void offer(match *m, const char *name, const ayna_attributes *attributes, size_t index,
                  int64_t meaning) {
    offer_one(m, compare(m->name, name, SAME), index, meaning);
    if (attributes)
        offer_one(m, compare(m->name, attributes->source_name, SAME), index, meaning);
    for (size_t i = 0; attributes && i < attributes->was_count; i++)
        offer_one(m, compare(m->name, attributes->was[i], FORMER), index, meaning);
}

static bool is_found(const match *m) {
    return m->likeness != UNLIKE && !m->is_ambiguous;
}

const ayna_field *ayna_match_field(const ayna_type *record, const ayna_token *name) {
    const ayna_field *exact = ayna_find_field(record, name->text, name->length);
    match m = {.name = name};
    for (uint32_t i = 0; !exact && i < record->field_count; i++)
        offer(&m, record->fields[i].name, record->fields[i].desc->attributes, i, i);
    return is_found(&m) ? &record->fields[m.index] : exact;
}

const ayna_enumerator *ayna_match_enumerator(const ayna_type *type, const ayna_token *name) {
    const ayna_enumerator *exact = ayna_find_enumerator(type, name->text, name->length);
    const ayna_enumerator *all = type->desc->enumerators;
    match m = {.name = name};
    for (uint32_t i = 0; !exact && i < type->desc->enumerator_count; i++)
        offer(&m, all[i].name, all[i].attributes, i, all[i].value);
    return is_found(&m) ? &all[m.index] : exact;
}

/* A former name without a scope is in the type's present one. */
static void offer_type(match *m, const ayna_type *type, size_t index) {
    int64_t meaning = (int64_t)type->id;
    offer(m, type->name, type->desc->attributes, index, meaning);
    offer_one(m, compare(m->name, type->short_name, FORMER), index, meaning);
    size_t scope = type->name_length - strlen(type->short_name);
    if (scope == 0 || m->name->length <= scope || memcmp(m->name->text, type->name, scope) != 0)
        return;
    ayna_token rest = {.text = m->name->text + scope, .length = m->name->length - scope};
    const ayna_attributes *attributes = ayna_type_attributes(type);
    for (size_t i = 0; i < attributes->was_count; i++)
        offer_one(m, compare(&rest, attributes->was[i], FORMER), index, meaning);
}

/* How a header usually spells an integer type, where that is the same on every target. */
static const char *plain_spelling(const ayna_type *type) {
    switch (type->kind) {
    case AYNA_KIND_INT16: return "short";
    case AYNA_KIND_INT32: return "int";
    case AYNA_KIND_INT64: return "long long";
    case AYNA_KIND_UINT8: return "unsigned char";
    case AYNA_KIND_UINT16: return "unsigned short";
    case AYNA_KIND_UINT32: return "unsigned";
    case AYNA_KIND_UINT64: return "unsigned long long";
    default: return NULL;
    }
}

size_t ayna_match_alternative(const ayna_type *variant, const ayna_token *name) {
    match m = {.name = name};
    for (size_t i = 0; i < variant->desc->alternative_count; i++) {
        const ayna_type *type = variant->alternatives[i];
        offer_type(&m, type, i);
        offer_one(&m, compare(name, plain_spelling(type), FORMER), i, (int64_t)type->id);
    }
    return is_found(&m) ? m.index : SIZE_MAX;
}

ayna_result ayna_match_subtype(const ayna_type *base, const ayna_token *name,
                               const ayna_type **subtype, ayna_error *error) {
    *subtype = base;
    if ((name->length == base->name_length && memcmp(name->text, base->name, name->length) == 0) ||
        ayna_require_subtype(base, name->text, name->length, subtype, NULL) == AYNA_OK)
        return AYNA_OK;
    match m = {.name = name};
    offer_type(&m, base, (uintptr_t)base);
    for (const ayna_type *type = NULL; (type = ayna_type_next_subtype(base, type)) != NULL;)
        offer_type(&m, type, (uintptr_t)type);
    if (!is_found(&m))
        return ayna_require_subtype(base, name->text, name->length, subtype, error);
    *subtype = (const ayna_type *)m.index;
    return AYNA_OK;
}

#include <ayna/localized.h>

#include "core/context.h"

bool ayna_text_assign(ayna_text *text, const char *space, const char *key, const char *source) {
    ayna_name new_space;
    ayna_name new_key;
    if (!ayna_name_set(&new_space, space) || !ayna_name_set(&new_key, key) ||
        !ayna_string_set(&text->source, source))
        return false;
    text->space = new_space;
    text->key = new_key;
    return true;
}

void ayna_text_fini(ayna_text *text) {
    ayna_string_fini(&text->source);
    *text = (ayna_text){0};
}

const char *ayna_text_display(const ayna_text *text) {
    ayna_translator translator = ayna_context_get()->translator;
    const char *translation = translator.translate && text->key.interned
                                  ? translator.translate(translator.user, text)
                                  : NULL;
    return translation ? translation : ayna_string_text(&text->source);
}

void ayna_set_translator(const ayna_translator *translator) {
    ayna_context_get()->translator = translator ? *translator : (ayna_translator){0};
}

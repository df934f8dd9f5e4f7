/* The user's hooks `save` and `print`. */
#include "object/life.h"
#include "text/hook.h"
#include "text/write/writer.h"

ayna_result ayna_with_saved(ayna_writer *w, ayna_place value,
                            ayna_result (*use)(ayna_writer *w, ayna_place saved, void *user),
                            void *user) {
    ayna_temporary saved;
    AYNA_TRY(ayna_plan_require(value.type->saved_as, w->error));
    AYNA_TRY(ayna_temporary_init(&saved, value.type->saved_as, w->error));
    ayna_hook_context context = ayna_hook_start(value.type, w->options.user, w->error);
    ayna_result result = ayna_hook_end(
        &context, "save", ayna_hooks_of(value.type)->save(value.data, saved.place.data, &context));
    bool was_temporary = w->is_temporary;
    w->is_temporary = true;
    if (result == AYNA_OK)
        result = use(w, saved.place, user);
    w->is_temporary = was_temporary;
    ayna_temporary_fini(&saved);
    return result;
}

static ayna_result write_saved(ayna_writer *w, ayna_place saved, void *user) {
    (void)user;
    return ayna_write_value(w, saved);
}

ayna_result ayna_write_saved(ayna_writer *w, ayna_place value) {
    return w->pass == AYNA_PASS_WRITE ? ayna_with_saved(w, value, write_saved, NULL) : AYNA_OK;
}

ayna_result ayna_write_printed(ayna_writer *w, ayna_place value) {
    if (w->pass != AYNA_PASS_WRITE)
        return AYNA_OK;
    ayna_string printed = {0};
    ayna_result result = ayna_hooks_of(value.type)->print(value.data, &printed)
                             ? AYNA_OK
                             : ayna_fail_memory(w->error);
    ayna_text_view text = {ayna_string_text(&printed), ayna_string_length(&printed)};
    if (result == AYNA_OK)
        result = ayna_write_check_text(w, &text);
    if (result == AYNA_OK)
        ayna_write_token(w, AYNA_TOKEN_STRING, text.text, text.length);
    ayna_string_fini(&printed);
    return result;
}

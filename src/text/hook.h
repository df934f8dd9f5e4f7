/* Around a call to a user's hook, which may fail without saying why. */
#ifndef AYNA_TEXT_HOOK_H
#define AYNA_TEXT_HOOK_H

#include "object/place.h"

static inline ayna_hook_context ayna_hook_start(const ayna_type *type, void *user,
                                                ayna_error *error) {
    error->code = AYNA_OK;
    return (ayna_hook_context){type, user, error};
}

static inline ayna_result ayna_hook_end(const ayna_hook_context *context, const char *hook,
                                        ayna_result result) {
    if (result != AYNA_OK && context->error->code == AYNA_OK)
        ayna_error_set(context->error, result, "the `%s` hook of '%s' failed: %s", hook,
                       context->type->name, ayna_result_text(result));
    return result;
}

#endif

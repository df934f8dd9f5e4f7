#include "object/strings.h"

#include <ayna/string.h>

#include "object/storage.h"

ayna_text_view ayna_text_get(ayna_place string) {
    ayna_text_view view = {0};
    switch (string.type->storage) {
    case AYNA_STORAGE_AYNA:
        return (ayna_text_view){ayna_string_text(string.data), ayna_string_length(string.data)};
    case AYNA_STORAGE_ADAPTER:
        view.text = string.type->desc->container->string->view(string.data, &view.length);
        return view.text ? view : (ayna_text_view){"", 0};
    case AYNA_STORAGE_INLINE: {
        const char *end = memchr(string.data, '\0', string.type->size);
        return (ayna_text_view){string.data,
                                end ? (size_t)(end - (char *)string.data) : string.type->size};
    }
    default:
        view.text = ayna_load_pointer(string.data);
        view.length = view.text ? strlen(view.text) : 0;
        return view;
    }
}

static ayna_result set_ayna(ayna_string *string, const char *text, size_t length,
                            const ayna_store *store, ayna_error *error) {
    if (length >= UINT32_MAX)
        return ayna_fail(error, AYNA_OVER_LIMIT, "an ayna_string holds less than 4 GiB");
    if (!store || !store->holds_owned || length <= AYNA_STRING_LOCAL_MAX)
        return ayna_string_assign(string, text, length) ? AYNA_OK : ayna_fail_memory(error);
    char *copy = ayna_arena_text(store->arena, text, length);
    if (!copy)
        return ayna_fail_memory(error);
    ayna_string_fini(string);
    string->remote.text = copy;
    string->remote.length = (uint32_t)length;
    string->local.length = AYNA_STRING_REMOTE;
    return AYNA_OK;
}

static ayna_result set_inline(ayna_place string, const char *text, size_t length,
                              ayna_error *error) {
    size_t size = string.type->size;
    if (length >= size)
        return ayna_fail(error, AYNA_OUT_OF_RANGE,
                         "text of %zu bytes is too long for '%s': expected at most %zu", length,
                         string.type->name, size - 1);
    memmove(string.data, text, length);
    memset((char *)string.data + length, 0, size - length);
    return AYNA_OK;
}

static ayna_result set_pointer(ayna_place string, const char *text, size_t length,
                               const ayna_store *store, ayna_error *error) {
    void *old = ayna_load_pointer(string.data);
    void *copy = NULL;
    if (text) {
        AYNA_TRY(ayna_storage_allocate(string.type, length + 1, 1, 1, store, &copy, error));
        memcpy(copy, text, length);
        ((char *)copy)[length] = '\0';
    }
    ayna_store_pointer(string.data, copy);
    ayna_storage_release(string.type, old, 1, store);
    return AYNA_OK;
}

ayna_result ayna_text_set(ayna_place string, const char *text, size_t length,
                          const ayna_store *store, ayna_error *error) {
    const char *bytes = text ? text : "";
    if (string.type->storage == AYNA_STORAGE_AYNA)
        return set_ayna(string.data, bytes, length, store, error);
    if (string.type->storage == AYNA_STORAGE_ADAPTER)
        return string.type->desc->container->string->assign(string.data, bytes, length)
                   ? AYNA_OK
                   : ayna_fail_memory(error);
    if (memchr(bytes, '\0', length))
        return ayna_fail(error, AYNA_BAD_DATA, "'%s' cannot hold text with a zero byte in it",
                         string.type->name);
    return string.type->storage == AYNA_STORAGE_INLINE
               ? set_inline(string, bytes, length, error)
               : set_pointer(string, text, length, store, error);
}

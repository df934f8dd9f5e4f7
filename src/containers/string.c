#include <ayna/memory.h>
#include <ayna/string.h>

#include <string.h>

static bool is_remote(const ayna_string *string) {
    return string->local.length == AYNA_STRING_REMOTE;
}

/* How much text fits without allocating. Borrowed text may not be written at all. */
static size_t capacity_of(const ayna_string *string) {
    return is_remote(string) ? string->remote.capacity : AYNA_STRING_LOCAL_MAX;
}

static char *text_of(ayna_string *string) {
    return is_remote(string) ? string->remote.text : string->local.text;
}

static void set_length(ayna_string *string, size_t length) {
    text_of(string)[length] = '\0';
    if (is_remote(string))
        string->remote.length = (uint32_t)length;
    else
        string->local.length = (unsigned char)length;
}

static ayna_string remote(char *text, size_t length, size_t capacity) {
    ayna_string string = {0};
    string.remote.text = text;
    string.remote.length = (uint32_t)length;
    string.remote.capacity = (uint32_t)capacity;
    string.local.length = AYNA_STRING_REMOTE;
    return string;
}

ayna_string ayna_string_borrow(const char *text) {
    return text ? remote((char *)text, strlen(text), 0) : (ayna_string){0};
}

/* Keeps the first `kept` bytes and puts `bytes` after them. */
static bool replace_tail(ayna_string *string, size_t kept, const char *bytes, size_t length) {
    if (length > UINT32_MAX - 1 - kept)
        return false;
    size_t total = kept + length;
    if (total <= capacity_of(string) && capacity_of(string) > 0) {
        memmove(text_of(string) + kept, length ? bytes : "", length);
        set_length(string, total);
        return true;
    }
    ayna_string grown = {0};
    if (total > AYNA_STRING_LOCAL_MAX) {
        size_t capacity = kept > length && kept < UINT32_MAX / 2 ? 2 * kept : total;
        grown = remote(ayna_alloc(capacity + 1, 1), 0, capacity);
        if (!grown.remote.text)
            return false;
    }
    memcpy(text_of(&grown), text_of(string), kept);
    memcpy(text_of(&grown) + kept, length ? bytes : "", length);
    set_length(&grown, total);
    ayna_string_fini(string);
    *string = grown;
    return true;
}

bool ayna_string_assign(ayna_string *string, const char *bytes, size_t length) {
    return replace_tail(string, 0, bytes, length);
}

bool ayna_string_set(ayna_string *string, const char *text) {
    return replace_tail(string, 0, text, text ? strlen(text) : 0);
}

bool ayna_string_append(ayna_string *string, const char *bytes, size_t length) {
    return replace_tail(string, ayna_string_length(string), bytes, length);
}

void ayna_string_fini(ayna_string *string) {
    if (is_remote(string) && string->remote.capacity)
        ayna_free(string->remote.text);
    *string = (ayna_string){0};
}

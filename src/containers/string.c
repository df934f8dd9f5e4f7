#include <ayna/memory.h>
#include <ayna/string.h>

#include <string.h>

#include "platform/compiler.h"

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

static AYNA_NOINLINE bool grow(ayna_string *string, size_t kept, const char *bytes, size_t length) {
    if (length > UINT32_MAX - 1 - kept)
        return false;
    size_t total = kept + length;
    size_t capacity = kept > length && kept < UINT32_MAX / 2 ? 2 * kept : total;
    /* Only borrowed text gets here with so little, and its bytes are not the string's own. */
    bool is_local = total <= AYNA_STRING_LOCAL_MAX;
    const char *old = text_of(string);
    char *text = is_local ? string->local.text : ayna_alloc(capacity + 1, 1);
    if (!text)
        return false;
    bool owned_old = is_remote(string) && string->remote.capacity;
    if (kept)
        memcpy(text, old, kept);
    if (length)
        memcpy(text + kept, bytes, length);
    if (owned_old)
        ayna_free((void *)old);
    string->local.length = is_local ? 0 : AYNA_STRING_REMOTE;
    if (!is_local) {
        string->remote.text = text;
        string->remote.capacity = (uint32_t)capacity;
    }
    set_length(string, total);
    return true;
}

/* Two words that overlap cover most short text without a call. */
static AYNA_INLINE void move_text(char *to, const char *from, size_t length) {
    char head[8];
    char tail[8];
    if (length >= 8 && length <= 16) {
        memcpy(head, from, 8);
        memcpy(tail, from + length - 8, 8);
        memcpy(to, head, 8);
        memcpy(to + length - 8, tail, 8);
    } else if (length >= 4 && length < 8) {
        memcpy(head, from, 4);
        memcpy(tail, from + length - 4, 4);
        memcpy(to, head, 4);
        memcpy(to + length - 4, tail, 4);
    } else if (length) {
        memmove(to, from, length);
    }
}

/* Keeps the first `kept` bytes and puts `bytes` after them. */
static AYNA_INLINE bool replace_tail(ayna_string *string, size_t kept, const char *bytes,
                                     size_t length) {
    size_t capacity = capacity_of(string);
    if (capacity == 0 || length > capacity - kept)
        return grow(string, kept, bytes, length);
    move_text(text_of(string) + kept, bytes, length);
    set_length(string, kept + length);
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

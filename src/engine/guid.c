/* GUIDs as text, and as the identities of tracked objects. */
#include "engine/guid.h"

#include "core/fail.h"
#include "core/records.h"
#include "core/slots.h"

enum { DIGITS = 32, HYPHENS = 4 };

static const char hex_digits[] = "0123456789abcdef0123456789ABCDEF";

static bool follows_hyphen(size_t digit) {
    return digit >= 8 && digit <= 20 && digit % 4 == 0;
}

static bool read_digits(const char *text, size_t length, ayna_guid *guid) {
    if (length > 2 && text[0] == '{' && text[length - 1] == '}') {
        text++;
        length -= 2;
    }
    if (length != DIGITS && length != DIGITS + HYPHENS)
        return length == 0;
    for (size_t i = 0; i < DIGITS; i++) {
        if (length > DIGITS && follows_hyphen(i) && *text++ != '-')
            return false;
        const char *digit = memchr(hex_digits, *text++, sizeof hex_digits - 1);
        if (!digit)
            return false;
        guid->bytes[i / 2] = (uint8_t)(guid->bytes[i / 2] << 4 | (int)(digit - hex_digits) % 16);
    }
    return true;
}

static ayna_result parse(const char *text, size_t length, ayna_guid *guid, ayna_error *error) {
    ayna_guid read = {{0}};
    if (!read_digits(text, length, &read))
        return ayna_fail(error, AYNA_BAD_DATA,
                         "expected a GUID like 123e4567-e89b-12d3-a456-426614174000, not '%.*s'",
                         ayna_quoted(length), text);
    *guid = read;
    return AYNA_OK;
}

ayna_result ayna_guid_parse(const char *text, ayna_guid *guid, ayna_error *error) {
    return parse(text, text ? strlen(text) : 0, guid, error);
}

void ayna_guid_format(ayna_guid guid, char text[AYNA_GUID_TEXT_SIZE]) {
    for (size_t i = 0; i < DIGITS; i++) {
        if (follows_hyphen(i))
            *text++ = '-';
        *text++ = hex_digits[i % 2 ? guid.bytes[i / 2] % 16 : guid.bytes[i / 2] / 16];
    }
    *text = '\0';
}

bool ayna_guid_is_null(ayna_guid guid) {
    return memcmp(&guid, &(ayna_guid){{0}}, sizeof guid) == 0;
}

ayna_result ayna_guid_save(const void *guid, void *saved, const ayna_hook_context *context) {
    char text[AYNA_GUID_TEXT_SIZE] = "";
    if (!ayna_guid_is_null(*(const ayna_guid *)guid))
        ayna_guid_format(*(const ayna_guid *)guid, text);
    return ayna_string_set(saved, text) ? AYNA_OK : ayna_fail_memory(context->error);
}

ayna_result ayna_guid_load(void *guid, const void *saved, const ayna_hook_context *context) {
    return parse(ayna_string_text(saved), ayna_string_length(saved), guid, context->error);
}

/* Needs the lock. Null when out of memory. */
static ayna_handle find_or_add(ayna_context *context, ayna_guid guid) {
    ayna_handle found = ayna_slots_find_guid(&context->slots, guid, &(bool){false});
    return found.slot ? found : ayna_slots_add(context, AYNA_SLOT_GUID, (ayna_ref){0}, 0, &guid);
}

ayna_result ayna_guid_await(ayna_guid guid, ayna_handle *handle, ayna_error *error) {
    ayna_context *context = ayna_context_get();
    ayna_lock_acquire(&context->lock);
    *handle = find_or_add(context, guid);
    ayna_lock_release(&context->lock);
    return handle->slot ? AYNA_OK : ayna_fail_memory(error);
}

static ayna_result identify(ayna_context *context, ayna_handle tracked, ayna_guid guid,
                            ayna_error *error) {
    ayna_slot *object = ayna_slot_of(&context->slots, tracked);
    if (!object)
        return ayna_fail(error, AYNA_STALE, "the handle is null, or its object is gone");
    if (object->kind != AYNA_SLOT_TRACKED)
        return ayna_fail(error, AYNA_BAD_ARGUMENT, "only a tracked object can have a GUID");
    if (object->partner) {
        ayna_guid own = ayna_handle_guid(tracked);
        return memcmp(&own, &guid, sizeof guid) == 0
                   ? AYNA_OK
                   : ayna_fail(error, AYNA_CONFLICT, "the object already has another GUID");
    }
    ayna_handle named = find_or_add(context, guid);
    if (!named.slot)
        return ayna_fail_memory(error);
    ayna_slot *name = ayna_slot_at(&context->slots, named.slot);
    if (name->partner) {
        char text[AYNA_GUID_TEXT_SIZE];
        ayna_guid_format(guid, text);
        return ayna_fail(error, AYNA_CONFLICT, "another object has the GUID %s", text);
    }
    name->partner = tracked.slot;
    object->partner = named.slot;
    return AYNA_OK;
}

ayna_result ayna_handle_set_guid(ayna_handle tracked, ayna_guid guid, ayna_error *error) {
    ayna_context *context = ayna_context_get();
    if (ayna_guid_is_null(guid))
        return ayna_fail(error, AYNA_BAD_ARGUMENT, "the GUID is null");
    ayna_lock_acquire(&context->lock);
    ayna_result result = identify(context, tracked, guid, error);
    ayna_lock_release(&context->lock);
    return result;
}

/* Null if there is none, or the handle has ended. */
static ayna_handle partner_of(const ayna_slot_table *table, ayna_handle handle) {
    const ayna_slot *slot = ayna_slot_of(table, handle);
    ayna_handle partner = ayna_slot_handle(table, slot ? slot->partner : 0);
    return slot && slot->generation == handle.generation ? partner : (ayna_handle){0};
}

ayna_guid ayna_handle_guid(ayna_handle handle) {
    const ayna_slot_table *table = &ayna_context_get()->slots;
    const ayna_slot *slot = ayna_slot_of(table, handle);
    ayna_guid guid;
    if (slot && slot->kind != AYNA_SLOT_GUID) {
        handle = partner_of(table, handle);
        slot = ayna_slot_of(table, handle);
    }
    if (!slot)
        return (ayna_guid){{0}};
    ayna_slot_read_id(slot, &guid);
    return slot->generation == handle.generation ? guid : (ayna_guid){{0}};
}

ayna_handle ayna_handle_find_guid(ayna_guid guid) {
    ayna_context *context = ayna_context_get();
    bool is_sure = false;
    ayna_handle named = ayna_slots_find_guid(&context->slots, guid, &is_sure);
    /* Waiting for the writer is kinder than spinning on it. */
    if (!is_sure) {
        ayna_lock_acquire(&context->lock);
        named = ayna_slots_find_guid(&context->slots, guid, &is_sure);
        ayna_lock_release(&context->lock);
    }
    return partner_of(&context->slots, named);
}

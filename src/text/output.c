#include "text/output.h"

#include <string.h>

#include "core/fail.h"

void ayna_output_start(ayna_emitter *emitter, char *buffer, size_t size, ayna_sink sink,
                       ayna_error *error) {
    emitter->start = emitter->next = emitter->own_start = buffer;
    emitter->limit = emitter->own_limit = buffer + size - AYNA_OUTPUT_ROOM;
    emitter->sink = sink;
    emitter->error = error;
}

static bool append_to_string(void *text, const char *bytes, size_t length) {
    return ayna_string_append(text, bytes, length);
}

static bool write_to_stream(void *stream, const char *bytes, size_t length) {
    return fwrite(bytes, 1, length, stream) == length;
}

ayna_sink ayna_sink_of_string(ayna_string *text) {
    return (ayna_sink){append_to_string, text};
}

ayna_sink ayna_sink_of(FILE *stream) {
    return (ayna_sink){write_to_stream, stream};
}

static void pass_on(ayna_emitter *emitter, const char *bytes, size_t length) {
    if (emitter->result != AYNA_OK || length == 0 ||
        emitter->sink.write(emitter->sink.user, bytes, length))
        return;
    emitter->result = emitter->sink.write == append_to_string
                          ? ayna_fail_memory(emitter->error)
                          : ayna_fail(emitter->error, AYNA_IO, "cannot write the text");
}

/* A string's spare capacity serves as the buffer, which saves copying the text. */
static void choose_buffer(ayna_emitter *emitter) {
    const ayna_string *text = emitter->sink.user;
    bool has_room = emitter->sink.write == append_to_string && emitter->result == AYNA_OK &&
                    text->local.length == AYNA_STRING_REMOTE &&
                    text->remote.capacity > (size_t)text->remote.length + 4 * AYNA_OUTPUT_ROOM;
    emitter->start = emitter->next =
        has_room ? text->remote.text + text->remote.length : emitter->own_start;
    emitter->limit = has_room ? text->remote.text + text->remote.capacity - AYNA_OUTPUT_ROOM
                              : emitter->own_limit;
}

static void empty_buffer(ayna_emitter *emitter) {
    size_t length = (size_t)(emitter->next - emitter->start);
    if (emitter->start == emitter->own_start) {
        pass_on(emitter, emitter->start, length);
        return;
    }
    ayna_string *text = emitter->sink.user;
    text->remote.length += (uint32_t)length;
    *emitter->next = '\0';
}

void ayna_output_flush(ayna_emitter *emitter) {
    empty_buffer(emitter);
    choose_buffer(emitter);
}

void ayna_emit(ayna_emitter *emitter, const char *bytes, size_t length) {
    if (length <= (size_t)(emitter->limit + AYNA_OUTPUT_ROOM - emitter->next)) {
        memcpy(emitter->next, bytes, length);
        emitter->next += length;
        return;
    }
    empty_buffer(emitter);
    pass_on(emitter, bytes, length);
    choose_buffer(emitter);
}

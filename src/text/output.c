#include "text/output.h"

#include <string.h>

#include "core/fail.h"

void ayna_output_start(ayna_emitter *emitter, char *buffer, size_t size, ayna_sink sink,
                       ayna_error *error) {
    emitter->start = emitter->next = buffer;
    emitter->limit = buffer + size - AYNA_OUTPUT_ROOM;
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

void ayna_output_flush(ayna_emitter *emitter) {
    pass_on(emitter, emitter->start, (size_t)(emitter->next - emitter->start));
    emitter->next = emitter->start;
}

void ayna_emit(ayna_emitter *emitter, const char *bytes, size_t length) {
    if (length > (size_t)(emitter->limit + AYNA_OUTPUT_ROOM - emitter->next)) {
        ayna_output_flush(emitter);
        if (length > AYNA_OUTPUT_ROOM) {
            pass_on(emitter, bytes, length);
            return;
        }
    }
    memcpy(emitter->next, bytes, length);
    emitter->next += length;
}

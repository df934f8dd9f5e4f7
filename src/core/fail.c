#include "core/fail.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "core/context.h"

static const char ellipsis[] = "...";
enum { ELLIPSIS_LENGTH = sizeof ellipsis - 1 };

const char *ayna_result_text(ayna_result result) {
#define RESULT_TEXT(name, text) text,
    static const char *const texts[] = {AYNA_RESULTS(RESULT_TEXT)};
#undef RESULT_TEXT
    return (size_t)result < AYNA_COUNT_OF(texts) ? texts[result] : "unknown result";
}

static void start(ayna_error *error, ayna_result code, const char *format, va_list arguments) {
    if (!error)
        return;
    error->code = code;
    error->line = error->column = 0;
    error->file[0] = error->path[0] = '\0';
    (void)vsnprintf(error->message, sizeof error->message, format, arguments);
}

void ayna_error_set(ayna_error *error, ayna_result code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    start(error, code, format, arguments);
    va_end(arguments);
}

ayna_result ayna_error_raise(ayna_error *error, ayna_result code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    start(error, code, format, arguments);
    va_end(arguments);
    return code;
}

void ayna_error_append(ayna_error *error, const char *format, ...) {
    if (!error)
        return;
    size_t used = strlen(error->message);
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(error->message + used, sizeof error->message - used, format, arguments);
    va_end(arguments);
}

static bool is_continuation(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

/* Puts text in front of a buffer's. What does not fit becomes "...", and nothing goes before it. */
static void prepend(char *buffer, size_t size, const char *text, size_t length) {
    size_t used = strlen(buffer);
    if (strncmp(buffer, ellipsis, ELLIPSIS_LENGTH) == 0)
        return;
    size_t room = size - 1 - ELLIPSIS_LENGTH - used;
    size_t cut = length > room ? length - room : 0;
    while (cut > 0 && cut < length && is_continuation(text[cut]))
        cut++;
    size_t lead = cut > 0 ? ELLIPSIS_LENGTH : 0;
    memmove(buffer + lead + length - cut, buffer, used + 1);
    memcpy(buffer, ellipsis, lead);
    memcpy(buffer + lead, text + cut, length - cut);
}

void ayna_error_in_path(ayna_error *error, const char *path, size_t length) {
    if (!error || length == 0)
        return;
    if (error->path[0] != '\0' && error->path[0] != '[')
        prepend(error->path, sizeof error->path, ".", 1);
    prepend(error->path, sizeof error->path, path, length);
}

void ayna_error_in_field(ayna_error *error, const char *name) {
    ayna_error_in_path(error, name, strlen(name));
}

void ayna_error_in_index(ayna_error *error, size_t index) {
    char step[32];
    (void)snprintf(step, sizeof step, "[%zu]", index);
    ayna_error_in_field(error, step);
}

void ayna_error_in_key(ayna_error *error, const char *key, size_t length) {
    if (!error)
        return;
    ayna_error_in_field(error, "\"]");
    for (size_t end = length; end > 0;) {
        size_t start = end - 1;
        while (start > 0 && is_continuation(key[start]))
            start--;
        unsigned char first = (unsigned char)key[start];
        char escape[8];
        (void)snprintf(escape, sizeof escape, first < ' ' ? "\\u%04x" : "\\%c", first);
        if (first < ' ' || first == '"' || first == '\\')
            prepend(error->path, sizeof error->path, escape, strlen(escape));
        else
            prepend(error->path, sizeof error->path, key + start, end - start);
        end = start;
    }
    prepend(error->path, sizeof error->path, "[\"", 2);
}

void ayna_error_set_file(ayna_error *error, const char *file) {
    if (!error || !file)
        return;
    error->file[0] = '\0';
    prepend(error->file, sizeof error->file, file, strlen(file));
}

size_t ayna_error_format(const ayna_error *error, const char *severity, char *buffer, size_t size) {
    char position[48] = "";
    if (error->line)
        (void)snprintf(position, sizeof position, "%s%zu:%zu", error->file[0] ? ":" : "",
                       error->line, error->column);
    int length = snprintf(buffer, size, "%s%s%s%s: %s%s%s", error->file, position,
                          error->file[0] || error->line ? ": " : "", severity, error->path,
                          error->path[0] ? ": " : "", error->message);
    return length < 0 ? 0 : (size_t)length;
}

static void print(const ayna_error *error, const char *severity) {
    char line[sizeof *error + 64];
    ayna_error_format(error, severity, line, sizeof line);
    (void)fprintf(stderr, "%s\n", line);
}

void ayna_error_print(const ayna_error *error) {
    print(error, "error");
}

void ayna_warn(const ayna_warning_hook *hook, const ayna_error *warning) {
    if (!hook || !hook->warn)
        hook = &ayna_context_get()->warnings;
    if (hook->warn)
        hook->warn(hook->user, warning);
    else
        print(warning, "warning");
}

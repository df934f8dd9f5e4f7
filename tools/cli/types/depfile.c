#include "cli/types/depfile.h"

#include <glib.h>
#include <string.h>

#include "cli/support/keep.h"

static bool is_continuation(const char *text) {
    return text[0] == '\\' && text[1] == '\n';
}

static const char *read_word(const char *text, GString *word) {
    for (; *text && !strchr(" \t\n", *text) && !is_continuation(text); text++) {
        if ((text[0] == '\\' && text[1] && strchr(" \t#:", text[1])) ||
            (text[0] == '$' && text[1] == '$'))
            text++;
        g_string_append_c(word, *text);
    }
    return text;
}

const char *cli_read_rule(const char *text, cli_list *files) {
    bool is_past_targets = false;
    while (*text && *text != '\n') {
        if (is_continuation(text) || *text == ' ' || *text == '\t') {
            text += is_continuation(text) ? 2 : 1;
            continue;
        }
        g_autoptr(GString) word = g_string_new("");
        text = read_word(text, word);
        if (is_past_targets)
            cli_list_add(files, cli_format("%s", word->str));
        else
            is_past_targets = g_str_has_suffix(word->str, ":");
    }
    return text + (*text == '\n');
}

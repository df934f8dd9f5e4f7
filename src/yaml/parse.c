/* From libyaml's events to an outline. */
#include <string.h>

#include <yaml.h>

#include <ayna/lines.h>
#include <ayna/map.h>

#include "parts.h"

typedef struct open_nest {
    size_t opening;
    bool is_map, is_flow, awaits_value, has_merge;
} open_nest;

typedef struct loader {
    ayna_parser *parser;
    ayna_outline *outline;
    yaml_parser_t yaml;
    AYNA_ARRAY(open_nest) open;
    AYNA_MAP(ayna_string, size_t) anchors;
    ayna_yaml_budget budget;
    /* libyaml counts characters. These are one place counted both ways, and the first byte from
     * there that is not ASCII. */
    size_t characters, bytes, ascii_end;
    uint32_t content_end;
} loader;

static size_t find_ascii_end(const ayna_parser *parser, size_t at) {
    for (uint64_t word; parser->length - at >= sizeof word; at += sizeof word) {
        memcpy(&word, parser->text + at, sizeof word);
        if (word & UINT64_C(0x8080808080808080))
            break;
    }
    while (at < parser->length && (unsigned char)parser->text[at] < 0x80)
        at++;
    return at;
}

static bool is_continuation(const ayna_parser *parser, size_t at) {
    return at < parser->length && ((unsigned char)parser->text[at] & 0xC0) == 0x80;
}

static size_t seek(loader *l, size_t index) {
    for (; l->characters > index; l->characters--) {
        while (is_continuation(l->parser, --l->bytes))
            l->ascii_end = l->bytes - 1;
    }
    while (index - l->characters > l->ascii_end - l->bytes) {
        if (l->ascii_end == l->parser->length)
            return l->ascii_end;
        l->characters += l->ascii_end - l->bytes + 1;
        for (l->bytes = l->ascii_end + 1; is_continuation(l->parser, l->bytes);)
            l->bytes++;
        l->ascii_end = find_ascii_end(l->parser, l->bytes);
    }
    return l->bytes + (index - l->characters);
}

static inline uint32_t offset_of(loader *l, const yaml_mark_t *mark) {
    size_t ahead = mark->index - l->characters;
    return (uint32_t)(ahead <= l->ascii_end - l->bytes ? l->bytes + ahead : seek(l, mark->index));
}

static const char *hint_for(const yaml_parser_t *yaml, char byte) {
    if (yaml->error == YAML_READER_ERROR)
        return "; write an escape, in double quotes";
    if (byte == '\t')
        return "; YAML is indented with spaces, not tabs";
    if (byte == '`')
        return "; remove the backticks, or put the text in quotes";
    if (strstr(yaml->problem, "escape") || strstr(yaml->problem, "hexdecimal"))
        return "; a backslash itself is written \\\\, or in single quotes";
    if (strstr(yaml->problem, "mapping values") || strstr(yaml->problem, "cannot start"))
        return "; check the indentation, or put the text in quotes";
    return "";
}

/* Text from a web page may have one. It makes a key part of a scalar, and fails a line later. */
static size_t find_no_break_space(const ayna_parser *parser, size_t offset) {
    size_t at = ayna_line_start(parser, offset);
    at = ayna_line_start(parser, at - (at < 2 ? at : 2));
    for (; at < offset && at + 2 < parser->length; at++)
        if (memcmp(parser->text + at, ":\xC2\xA0", 3) == 0)
            return at + 1;
    return 0;
}

static ayna_result fail_as_libyaml(loader *l) {
    const yaml_parser_t *yaml = &l->yaml;
    if (yaml->error == YAML_MEMORY_ERROR || !yaml->problem)
        return ayna_yaml_no_memory(l->parser);
    size_t offset =
        yaml->error == YAML_READER_ERROR ? yaml->problem_offset : offset_of(l, &yaml->problem_mark);
    size_t space = find_no_break_space(l->parser, offset);
    if (space)
        return ayna_parser_fail(l->parser, space, AYNA_BAD_SYNTAX,
                                "this is a no-break space; a colon needs an ordinary one after it");
    const char *hint =
        hint_for(yaml, (char)(offset < l->parser->length ? l->parser->text[offset] : 0));
    if (!yaml->context || yaml->context_mark.line == yaml->problem_mark.line)
        return ayna_parser_fail(l->parser, offset, AYNA_BAD_SYNTAX, "%s%s", yaml->problem, hint);
    return ayna_parser_fail(l->parser, offset, AYNA_BAD_SYNTAX, "%s %s that starts on line %zu%s",
                            yaml->problem, yaml->context, yaml->context_mark.line + 1, hint);
}

/* An event's span starts with its anchor and its tag. This leaves them out. */
static void skip_properties(const loader *l, ayna_piece *piece, int count) {
    const char *text = l->parser->text;
    uint32_t at = piece->start;
    for (; count > 0; count--) {
        while (at < piece->end && !ayna_yaml_is_blank(text[at]))
            at++;
        for (bool in_comment = false; at < piece->end; at++) {
            in_comment = text[at] == '#' || (in_comment && text[at] != '\n' && text[at] != '\r');
            if (!in_comment && !ayna_yaml_is_blank(text[at]))
                break;
        }
    }
    piece->start = at;
    piece->form |= AYNA_YAML_MARKED;
}

static ayna_result note_anchor(loader *l, const yaml_char_t *anchor) {
    ayna_string name = ayna_string_borrow((const char *)anchor);
    size_t *index = AYNA_MAP_PUT(&l->anchors, &name);
    if (!index)
        return ayna_yaml_no_memory(l->parser);
    *index = l->outline->pieces.count;
    return AYNA_OK;
}

static open_nest *innermost(const loader *l) {
    return l->open.count ? &l->open.data[l->open.count - 1] : NULL;
}

/* Starts the piece for a key or a value, and tells which it is. */
static inline bool start_piece(loader *l, const yaml_event_t *event, ayna_piece *piece) {
    open_nest *nest = innermost(l);
    *piece = (ayna_piece){.start = offset_of(l, &event->start_mark), .kind = AYNA_TOKEN_STRING};
    l->content_end = piece->end = offset_of(l, &event->end_mark);
    piece->form = nest && nest->is_flow ? AYNA_YAML_FLOW : 0;
    return nest && nest->is_map && (nest->awaits_value = !nest->awaits_value);
}

static bool is_standard(const char *tag, const char *names) {
    static const char prefix[] = "tag:yaml.org,2002:";
    char spaced[16];
    return strncmp(tag, prefix, strlen(prefix)) == 0 &&
           (size_t)snprintf(spaced, sizeof spaced, " %s ", tag + strlen(prefix)) < sizeof spaced &&
           strstr(names, spaced);
}

static ayna_result take_properties(loader *l, ayna_piece *piece, const yaml_char_t *anchor,
                                   const yaml_char_t *tag) {
    const char *name = (const char *)tag;
    if (name && strcmp(name, "!") != 0 &&
        !is_standard(name, " str int float bool null binary timestamp seq map "))
        return ayna_parser_fail(l->parser, piece->start, AYNA_BAD_DATA,
                                "the tag '%.80s' is not known; an object's type goes under the "
                                "key $type",
                                name);
    skip_properties(l, piece, (anchor != NULL) + (tag != NULL));
    return anchor ? note_anchor(l, anchor) : AYNA_OK;
}

static size_t drop_blanks(char *text, size_t length) {
    size_t kept = 0;
    for (size_t i = 0; i < length; i++)
        if (!ayna_yaml_is_blank(text[i]))
            text[kept++] = text[i];
    return kept;
}

/* A block scalar's event runs on over the blank lines after it. */
static void trim_end(loader *l, ayna_piece *piece) {
    while (piece->end > piece->start && ayna_yaml_is_blank(l->parser->text[piece->end - 1]))
        l->content_end = --piece->end;
}

static ayna_result add_scalar(loader *l, const yaml_event_t *event) {
    char *text = (char *)event->data.scalar.value;
    size_t length = event->data.scalar.length;
    const char *tag = (const char *)event->data.scalar.tag;
    yaml_scalar_style_t style = event->data.scalar.style;
    bool is_plain = style == YAML_PLAIN_SCALAR_STYLE;
    ayna_piece piece;
    bool is_key = start_piece(l, event, &piece);
    if (tag || event->data.scalar.anchor)
        TRY(take_properties(l, &piece, event->data.scalar.anchor, event->data.scalar.tag));
    if (tag && is_standard(tag, " binary "))
        length = drop_blanks(text, length);
    if (style == YAML_LITERAL_SCALAR_STYLE || style == YAML_FOLDED_SCALAR_STYLE)
        trim_end(l, &piece);
    size_t margin = !is_plain;
    if (piece.end - piece.start == length + 2 * margin &&
        memcmp(l->parser->text + piece.start + margin, text, length) == 0)
        piece.flags = is_plain ? 0 : AYNA_PIECE_QUOTED;
    else
        TRY(ayna_outline_decode(l->parser, &piece, text, length));
    if (is_key && is_plain && !tag && length == 2 && memcmp(text, "<<", 2) == 0) {
        piece.flags |= AYNA_PIECE_HIDDEN;
        innermost(l)->has_merge = true;
    } else if (!is_key && (tag ? is_standard(tag, " int float bool null ") : is_plain)) {
        TRY(ayna_yaml_resolve(l->parser, &piece, text, length));
        if (tag)
            piece.flags &= (uint8_t)~AYNA_PIECE_PLAIN;
    }
    return ayna_outline_add(l->parser, piece);
}

static ayna_result fail_key(const loader *l, const ayna_piece *piece) {
    return ayna_parser_fail(l->parser, piece->start, AYNA_BAD_DATA,
                            "a key cannot be a list or a map; text with brackets goes in quotes");
}

static ayna_result add_alias(loader *l, const yaml_event_t *event) {
    const char *anchor = (const char *)event->data.alias.anchor;
    ayna_string name = ayna_string_borrow(anchor);
    const size_t *index = AYNA_MAP_FIND(&l->anchors, &name);
    ayna_piece alias;
    bool is_key = start_piece(l, event, &alias);
    if (!index)
        return ayna_parser_fail(l->parser, alias.start, AYNA_BAD_DATA,
                                "there is no anchor &%.80s before this alias", anchor);
    ayna_piece *target = &l->outline->pieces.data[*index];
    if (ayna_piece_is_nest(target) && is_key)
        return fail_key(l, &alias);
    if (ayna_piece_is_nest(target) && !target->link)
        return ayna_parser_fail(l->parser, alias.start, AYNA_BAD_DATA,
                                "this alias is inside its own anchor; a link is {$ref: id}");
    size_t size = ayna_piece_size(target);
    target->form |= AYNA_YAML_SHARED;
    TRY(ayna_yaml_copy(l->parser, &l->budget, *index, size, alias.start));
    ayna_piece *copy = &l->outline->pieces.data[l->outline->pieces.count - size];
    copy->form = alias.form | AYNA_YAML_ALIAS | (copy->form & AYNA_YAML_RESPELLED);
    copy->flags &= (uint8_t)~AYNA_PIECE_HIDDEN;
    if (ayna_piece_is_nest(copy)) {
        copy->start = copy->end = alias.start;
        copy[copy->link].start = copy[copy->link].end = alias.end;
        return AYNA_OK;
    }
    /* Its span is about to become the alias, so it needs its own text. */
    if (!(copy->flags & AYNA_PIECE_DECODED)) {
        ayna_token token = ayna_outline_token(l->parser, copy);
        TRY(ayna_outline_decode(l->parser, copy, token.text, token.length));
    }
    copy->start = alias.start;
    copy->end = alias.end;
    if (is_key)
        copy->kind = AYNA_TOKEN_STRING;
    return AYNA_OK;
}

static ayna_result add_opening(loader *l, const yaml_event_t *event) {
    bool is_map = event->type == YAML_MAPPING_START_EVENT;
    const yaml_char_t *anchor =
        is_map ? event->data.mapping_start.anchor : event->data.sequence_start.anchor;
    const yaml_char_t *tag =
        is_map ? event->data.mapping_start.tag : event->data.sequence_start.tag;
    bool is_flow = is_map ? event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE
                          : event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
    ayna_piece piece;
    if (start_piece(l, event, &piece))
        return fail_key(l, &piece);
    /* Checked here as well as by the reader, since libyaml is quadratic in depth. */
    if (l->open.count >= l->parser->max_depth)
        return ayna_parser_fail(l->parser, piece.start, AYNA_OVER_LIMIT,
                                "lists and maps are nested more than %zu deep",
                                l->parser->max_depth);
    if (anchor || tag)
        TRY(take_properties(l, &piece, anchor, tag));
    piece.kind = is_map ? AYNA_TOKEN_MAP : AYNA_TOKEN_LIST;
    piece.form |= is_flow ? AYNA_YAML_FLOW : 0;
    if (!AYNA_ARRAY_PUSH(
            &l->open,
            (open_nest){.opening = l->outline->pieces.count, .is_map = is_map, .is_flow = is_flow}))
        return ayna_yaml_no_memory(l->parser);
    return ayna_outline_add(l->parser, piece);
}

static ayna_result add_end(loader *l, const yaml_event_t *event) {
    open_nest nest = l->open.data[--l->open.count];
    if (nest.has_merge)
        TRY(ayna_yaml_merge(l->parser, &l->budget, nest.opening));
    if (nest.is_flow && event->end_mark.index > event->start_mark.index)
        l->content_end = offset_of(l, &event->end_mark);
    return ayna_outline_close(l->parser, nest.opening, l->content_end, l->content_end);
}

static ayna_result take_event(loader *l, const yaml_event_t *event) {
    switch (event->type) {
    case YAML_SCALAR_EVENT: return add_scalar(l, event);
    case YAML_ALIAS_EVENT: return add_alias(l, event);
    case YAML_MAPPING_START_EVENT:
    case YAML_SEQUENCE_START_EVENT: return add_opening(l, event);
    case YAML_MAPPING_END_EVENT:
    case YAML_SEQUENCE_END_EVENT: return add_end(l, event);
    case YAML_DOCUMENT_START_EVENT:
        return l->outline->pieces.count == 0
                   ? AYNA_OK
                   : ayna_parser_fail(l->parser, offset_of(l, &event->start_mark), AYNA_BAD_SYNTAX,
                                      "a second document starts here, and a file holds only one");
    default: return AYNA_OK;
    }
}

/* A file of only comments is an empty map. A blank one is more likely a save that failed. */
static ayna_result add_nothing(ayna_parser *parser) {
    uint32_t end = (uint32_t)parser->length;
    if (!memchr(parser->text, '#', end))
        return ayna_parser_fail(parser, end, AYNA_BAD_SYNTAX,
                                "expected a value, but the text is empty");
    TRY(ayna_outline_add(parser, (ayna_piece){end, end, 0, AYNA_TOKEN_MAP, 0, 0}));
    return ayna_outline_close(parser, 0, end, end);
}

static ayna_result load(loader *l) {
    for (bool is_done = false; !is_done;) {
        yaml_event_t event;
        if (!yaml_parser_parse(&l->yaml, &event))
            return fail_as_libyaml(l);
        is_done = event.type == YAML_STREAM_END_EVENT;
        ayna_result result = take_event(l, &event);
        yaml_event_delete(&event);
        TRY(result);
    }
    return l->outline->pieces.count ? AYNA_OK : add_nothing(l->parser);
}

ayna_result ayna_yaml_parse(ayna_parser *parser) {
    TRY(ayna_parser_require_utf8(parser));
    TRY(ayna_outline_start(parser));
    loader l = {.parser = parser,
                .outline = parser->state,
                .budget = ayna_yaml_budget_for(parser),
                .ascii_end = find_ascii_end(parser, 0)};
    if (!yaml_parser_initialize(&l.yaml))
        return ayna_yaml_no_memory(parser);
    yaml_parser_set_input_string(&l.yaml, (const unsigned char *)parser->text, parser->length);
    yaml_parser_set_encoding(&l.yaml, YAML_UTF8_ENCODING);
    ayna_result result = load(&l);
    yaml_parser_delete(&l.yaml);
    AYNA_ARRAY_FINI(&l.open);
    AYNA_MAP_FINI(&l.anchors);
    return result;
}

/* The rounds of the scan. Each parses one umbrella file, which includes every input. */
#include "generator/scan/scan.h"

#include <stdio.h>

#include "generator/report.h"
#include "generator/scan/describe.h"
#include "generator/scan/questions.h"

/* A round can reveal new questions, as when one template's member points to another's instance. */
enum { MAX_ROUNDS = 24 };

static const char umbrella_name[] = "ayna-umbrella";

typedef struct parse {
    pool *memory;
    CXIndex index;
    words inputs;
    const scan_flags *flags;
    questions questions;
    unsigned first_question_line;
} parse;

/* It starts with two typedefs that tell of the target's integers. */
static const char *umbrella_source(parse *p) {
    GString *source =
        g_string_new("typedef __INT64_TYPE__ ayna_target_int64;\n"
                     "typedef char ayna_target_wchar[1 + ((__WCHAR_TYPE__)-1 > 0)];\n");
    FOR_EACH(word, input, p->inputs) {
        g_string_append_printf(source, "#include \"%s\"\n", input->text);
    }
    /* Questions may spell a type without a name, as generated code does. */
    g_string_append(source, "#undef AYNA_TYPE_OF\n"
                            "#define AYNA_TYPE_OF(...) __typeof__(__VA_ARGS__)\n");
    p->first_question_line = 1;
    for (const char *at = source->str; *at; at++)
        p->first_question_line += *at == '\n';
    FOR_EACH(question, asked, p->questions.list) {
        g_string_append_printf(source, "%s\n", asked->source);
        asked->is_put = true;
        asked->error = NULL;
    }
    return pool_keep(p->memory, g_string_free(source, false));
}

static CXTranslationUnit parse_as(parse *p, bool is_cxx) {
    const char *fixed[] = {"-x",
                           is_cxx ? "c++" : "c",
                           is_cxx ? p->flags->cxx_standard : p->flags->c_standard,
                           "-resource-dir",
                           AYNA_CLANG_RESOURCE_DIR,
                           "-DAYNA_GENERATOR",
                           "-ferror-limit=0",
                           "-fretain-comments-from-system-headers",
                           p->questions.list.count ? "-fno-access-control" : "-faccess-control"};
    int count = G_N_ELEMENTS(fixed);
    const char **arguments = (const char **)pool_alloc(
        p->memory, sizeof fixed + p->flags->arguments.count * sizeof(char *));
    memcpy((void *)arguments, (const void *)fixed, sizeof fixed);
    FOR_EACH(word, argument, p->flags->arguments) {
        arguments[count++] = argument->text;
    }
    struct CXUnsavedFile umbrella = {umbrella_name, umbrella_source(p), 0};
    umbrella.Length = (unsigned long)strlen(umbrella.Contents);
    return clang_parseTranslationUnit(
        p->index, umbrella_name, arguments, count, &umbrella, 1,
        CXTranslationUnit_SkipFunctionBodies |
            (p->questions.wants_macros ? CXTranslationUnit_DetailedPreprocessingRecord : 0));
}

static question *question_at(const parse *p, place at) {
    if (!text_is(at.file, umbrella_name) || at.line < p->first_question_line)
        return NULL;
    question *asked = p->questions.list.first;
    for (unsigned line = p->first_question_line; asked && line < at.line; line++)
        asked = asked->next;
    return asked;
}

static place diagnostic_place(scanner *s, CXDiagnostic diagnostic) {
    return place_at(s, clang_getDiagnosticLocation(diagnostic));
}

/* The question that caused a diagnostic, if only through a template that it instantiated. */
static question *cause_of(scanner *s, const parse *p, CXDiagnostic diagnostic, bool is_error) {
    question *asked = question_at(p, diagnostic_place(s, diagnostic));
    CXDiagnosticSet notes = clang_getChildDiagnostics(diagnostic);
    for (unsigned i = 0; !asked && is_error && i < clang_getNumDiagnosticsInSet(notes); i++)
        asked = question_at(p, diagnostic_place(s, clang_getDiagnosticInSet(notes, i)));
    return asked;
}

static void relay(scanner *s, CXDiagnostic diagnostic, const char *severity) {
    place at = diagnostic_place(s, diagnostic);
    scan_say(s, text_is(at.file, umbrella_name) ? (place){0} : at, severity,
             scan_keep(s, clang_getDiagnosticSpelling(diagnostic)));
    CXDiagnosticSet notes = clang_getChildDiagnostics(diagnostic);
    for (unsigned i = 0; i < clang_getNumDiagnosticsInSet(notes); i++) {
        CXDiagnostic note = clang_getDiagnosticInSet(notes, i);
        if (!text_is(diagnostic_place(s, note).file, umbrella_name))
            relay(s, note, "note");
    }
}

/* To the compiler, a mark that it drops is worth only a warning. */
static void catch_dropped_mark(scanner *s, place at, const char *warning) {
    if (strstr(warning, "unknown attribute 'reflect'") ||
        strstr(warning, "unknown attribute 'noreflect'"))
        scan_error(s, at, "[[reflect]] and [[noreflect]] need #include <ayna/short.h>");
    else if (strstr(warning, "'annotate'") && strstr(warning, "ignored"))
        scan_error(s, at,
                   "this mark reaches no declaration; a type's mark goes after its keyword, "
                   "as in 'struct AYNA() Enemy'");
}

/* After an error libclang goes on with made-up types, so nothing of such a unit can be used. */
static bool read_diagnostics(scanner *s, parse *p) {
    enum { MOST_SHOWN = 10 };
    unsigned errors = 0;
    CXDiagnosticSet all = clang_getDiagnosticSetFromTU(s->unit);
    for (unsigned i = 0; i < clang_getNumDiagnosticsInSet(all); i++) {
        CXDiagnostic diagnostic = clang_getDiagnosticInSet(all, i);
        bool is_error = clang_getDiagnosticSeverity(diagnostic) >= CXDiagnostic_Error;
        const char *message = scan_keep(s, clang_getDiagnosticSpelling(diagnostic));
        question *asked = cause_of(s, p, diagnostic, is_error);
        if (asked && !asked->error && !strstr(message, "deprecated"))
            asked->error = message;
        else if (!asked && !is_error)
            catch_dropped_mark(s, diagnostic_place(s, diagnostic), message);
        else if (!asked && errors++ < MOST_SHOWN)
            relay(s, diagnostic, "error");
    }
    return errors == 0;
}

static CXSourceLocation first_error(CXTranslationUnit unit) {
    CXDiagnosticSet all = clang_getDiagnosticSetFromTU(unit);
    for (unsigned i = 0; i < clang_getNumDiagnosticsInSet(all); i++)
        if (clang_getDiagnosticSeverity(clang_getDiagnosticInSet(all, i)) >= CXDiagnostic_Error)
            return clang_getDiagnosticLocation(clang_getDiagnosticInSet(all, i));
    return clang_getNullLocation();
}

static bool is_same_line(place a, place b) {
    return a.line == b.line && g_strcmp0(a.file, b.file) == 0;
}

/* The input is taken for C++ if that gets past the first error. */
static void suggest_cxx(scanner *s, parse *p) {
    CXTranslationUnit as_cxx = parse_as(p, true);
    if (as_cxx &&
        !is_same_line(place_at(s, first_error(s->unit)), place_at(s, first_error(as_cxx))))
        scan_say(s, (place){0}, "note",
                 "this looks like C++ and was parsed as C; give --lang c++, or LANGUAGE CXX to "
                 "ayna_reflect()");
    clang_disposeTranslationUnit(as_cxx);
}

typedef struct inclusions {
    scanner *s;
    pool *memory;
    words *files;
} inclusions;

static void add_inclusion(CXFile file, CXSourceLocation *stack, unsigned depth, CXClientData data) {
    (void)stack;
    inclusions *found = data;
    const char *path = scan_keep(found->s, clang_File_tryGetRealPathName(file));
    if (depth > 0 && *path)
        words_add(found->memory, found->files, pool_text(found->memory, path, strlen(path)));
}

/* Whether the first error is on a line with a mark, and nothing has defined marks. */
static bool lacks_annotate(scanner *s) {
    words files = {0};
    clang_getInclusions(s->unit, add_inclusion, &(inclusions){s, s->memory, &files});
    FOR_EACH(word, file, files) {
        if (g_str_has_suffix(file->text, "ayna/annotate.h"))
            return false;
    }
    size_t offset;
    const char *text = source_at(s, first_error(s->unit), &offset);
    if (!text)
        return false;
    while (offset && text[offset - 1] != '\n')
        offset--;
    return g_strstr_len(text + offset, (gssize)strcspn(text + offset, "\n"), "AYNA");
}

static void run_round(scanner *s, parse *p) {
    s->unit = parse_as(p, s->is_cxx);
    if (!s->unit)
        scan_error(s, (place){0}, "libclang refused its flags: %s %s",
                   s->is_cxx ? p->flags->cxx_standard : p->flags->c_standard,
                   words_join(s->memory, p->flags->arguments, " "));
    else if (read_diagnostics(s, p))
        describe_unit(s);
    else if (lacks_annotate(s))
        scan_say(s, (place){0}, "note", "marks like AYNA() need #include <ayna/annotate.h>");
    else if (!s->is_cxx)
        suggest_cxx(s, p);
}

bool scan_module(pool *memory, const char *name, words inputs, const scan_flags *flags,
                 model *module, words *files_read) {
    parse p = {
        memory, clang_createIndex(0, 0), inputs, flags, {memory, {0}, pool_table(memory), false},
        0};
    bool is_done = false;
    bool has_failed = false;
    for (unsigned round = 1; !is_done; round++) {
        model_init(module, name, flags->is_cxx);
        scanner s = {.module = module,
                     .memory = &module->memory,
                     .is_cxx = flags->is_cxx,
                     .questions = &p.questions,
                     .said = pool_table(&module->memory)};
        bool had_macros = p.questions.wants_macros;
        run_round(&s, &p);
        bool has_asked = had_macros != p.questions.wants_macros ||
                         (p.questions.list.last && !p.questions.list.last->is_put);
        is_done = !has_asked || round == MAX_ROUNDS;
        has_failed = s.has_failed;
        if (is_done)
            fputs(words_join(s.memory, s.messages, ""), stderr);
        if (is_done && !has_failed)
            clang_getInclusions(s.unit, add_inclusion, &(inclusions){&s, memory, files_read});
        clang_disposeTranslationUnit(s.unit);
        if (!is_done || has_failed)
            model_fini(module);
    }
    clang_disposeIndex(p.index);
    return !has_failed;
}

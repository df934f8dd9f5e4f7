#include "generator/generator.h"

#include "generator/emit/emit.h"
#include "generator/files.h"
#include "generator/report.h"
#include "generator/scan/scan.h"
#include "templates.h"

typedef struct run {
    pool memory;
    const ayna_generate_desc *desc;
    const char *output_dir; /* Absolute. */
    words inputs;
    scan_flags flags;
    words files_read;
    words outputs; /* Paths, each with its text. */
} run;

static const char *absolute(run *r, const char *path) {
    return pool_keep(&r->memory, g_canonicalize_filename(path, NULL));
}

static const char *output_path(run *r, const char *ending) {
    return pool_format(&r->memory, "%s/%s.%s", r->desc->output_dir, r->desc->module, ending);
}

bool ayna_is_module_name(const char *name) {
    return *name && !g_ascii_isdigit(*name) &&
           !name[strspn(name, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_")];
}

static bool read_inputs(run *r) {
    GHashTable *seen = pool_table(&r->memory);
    for (const char *const *input = r->desc->inputs; input && *input; input++) {
        const char *path = absolute(r, *input);
        if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
            return report_failure(*input, g_file_test(path, G_FILE_TEST_IS_DIR)
                                              ? "this is a folder, not a header"
                                              : "no such file");
        if (strpbrk(path, "\"\r\n"))
            return report_failure(*input,
                                  "#include cannot name a path with a quote or a line break");
        if (g_hash_table_add(seen, (char *)path))
            words_add(&r->memory, &r->inputs, path);
    }
    return r->inputs.count || report_failure(NULL, "there is no header to read");
}

static bool render(run *r, const view *root, const char *mustache, const char *from,
                   const char *ending) {
    const char *path = output_path(r, ending);
    FOR_EACH(word, other, r->outputs) {
        if (text_is(other->text, path))
            return report_failure(from, "another template writes '%s' too", path);
    }
    const char *text;
    bool is_rendered = emit_render(&r->memory, root, mustache, &text);
    words_add(&r->memory, &r->outputs, path)->value = text;
    return is_rendered || report_failure(from, "%s", text);
}

static bool render_file(run *r, const view *root, const char *file) {
    char *mustache;
    if (!g_file_get_contents(file, &mustache, NULL, NULL))
        return report_failure(file, "cannot read this template");
    char *ending = pool_keep(&r->memory, g_path_get_basename(file));
    if (g_str_has_suffix(ending, ".mustache"))
        *strrchr(ending, '.') = '\0';
    words_add(&r->memory, &r->files_read, absolute(r, file));
    return render(r, root, pool_keep(&r->memory, mustache), file, ending);
}

static bool render_all(run *r, model *module) {
    view *root = view_create();
    view_text(root, "module", module->name);
    view_flag(root, "is_cxx", module->is_cxx);
    FOR_EACH(word, input, r->inputs) {
        view_text(
            view_append(root, "headers"), "path",
            files_include_path(&r->memory, input->text, r->output_dir, r->flags.include_dirs));
    }
    emit_tables(module, root);
    bool is_good = render(r, root, module->is_cxx ? template_cxx : template_c, NULL,
                          module->is_cxx ? "ayna.cpp" : "ayna.c") &&
                   render(r, root, template_header, NULL, "ayna.h");
    const char *const *file = r->desc->templates;
    if (file && *file)
        emit_types(module, root);
    for (; is_good && file && *file; file++)
        is_good = render_file(r, root, *file);
    view_destroy(root);
    return is_good;
}

/* Without repeats, and without the outputs: a header may include its own module's. */
static void settle_files_read(run *r) {
    GHashTable *seen = pool_table(&r->memory);
    FOR_EACH(word, output, r->outputs) {
        g_hash_table_add(seen, (char *)absolute(r, output->text));
    }
    if (r->desc->build_dir)
        words_add(
            &r->memory, &r->files_read,
            absolute(r, pool_format(&r->memory, "%s/compile_commands.json", r->desc->build_dir)));
    words unique = {0};
    FOR_EACH(word, file, r->files_read) {
        if (g_hash_table_add(seen, (char *)file->text))
            words_add(&r->memory, &unique, file->text);
    }
    r->files_read = unique;
}

static char **copy_out(words list) {
    char **copy = g_new0(char *, list.count + 1);
    char **at = copy;
    FOR_EACH(word, item, list) {
        *at++ = g_strdup(item->text);
    }
    return copy;
}

static bool write_all(run *r) {
    const ayna_generate_desc *desc = r->desc;
    words files = {0};
    FOR_EACH(word, output, r->outputs) {
        words_add(&r->memory, &files, output->text)->value = output->value;
    }
    if (desc->depfile)
        words_add(&r->memory, &files, desc->depfile)->value = files_dependency_rule(
            &r->memory, desc->stamp ? desc->stamp : r->outputs.first->text, r->files_read);
    if (!files_write(&r->memory, files))
        return false;
    files_remove_stale(output_path(r, r->flags.is_cxx ? "ayna.c" : "ayna.cpp"));
    return !desc->stamp || files_touch(desc->stamp);
}

static bool generate(run *r) {
    model module;
    if (!read_inputs(r) || !flags_gather(&r->memory, r->desc, r->inputs, &r->flags) ||
        !scan_module(&r->memory, r->desc->module, r->inputs, &r->flags, &module, &r->files_read))
        return false;
    bool is_rendered = render_all(r, &module);
    model_fini(&module);
    settle_files_read(r);
    return is_rendered && write_all(r);
}

bool ayna_generate(const ayna_generate_desc *desc, ayna_generated *result) {
    run r = {.desc = desc};
    r.output_dir = absolute(&r, desc->output_dir);
    *result = (ayna_generated){0};
    bool is_good = generate(&r);
    if (is_good)
        *result = (ayna_generated){r.flags.is_cxx ? AYNA_LANGUAGE_CXX : AYNA_LANGUAGE_C,
                                   copy_out(r.outputs), copy_out(r.files_read)};
    ayna_arena_fini(&r.memory);
    return is_good;
}

void ayna_generated_fini(ayna_generated *result) {
    g_strfreev(result->outputs);
    g_strfreev(result->files_read);
    *result = (ayna_generated){0};
}

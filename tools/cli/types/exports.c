#include "cli/types/exports.h"

#include <glib.h>
#include <link.h>
#include <string.h>

#include "cli/support/keep.h"
#include "cli/support/report.h"

typedef ElfW(Ehdr) elf_header;
typedef ElfW(Shdr) elf_section;
typedef ElfW(Sym) elf_symbol;

typedef struct span {
    const char *bytes;
    size_t size;
} span;

/* `bytes` is NULL unless all of the part is inside `whole`. */
static span part_of(span whole, size_t offset, size_t size) {
    if (!whole.bytes || offset > whole.size || size > whole.size - offset)
        return (span){0};
    return (span){whole.bytes + offset, size};
}

static bool read_item(span table, size_t index, void *item, size_t size) {
    if (!table.bytes || index >= table.size / size)
        return false;
    memcpy(item, table.bytes + index * size, size);
    return true;
}

static bool is_native_library(const elf_header *header) {
    return memcmp(header->e_ident, ELFMAG, SELFMAG) == 0 && header->e_type == ET_DYN &&
           header->e_shentsize == sizeof(elf_section);
}

static void add_functions(span symbols, span strings, const char *prefix, cli_list *names) {
    elf_symbol symbol;
    for (size_t i = 0; read_item(symbols, i, &symbol, sizeof symbol); i++) {
        span name = part_of(strings, symbol.st_name, strlen(prefix));
        if (symbol.st_shndx != SHN_UNDEF && ELF32_ST_TYPE(symbol.st_info) == STT_FUNC &&
            name.bytes && memcmp(name.bytes, prefix, name.size) == 0)
            cli_list_add(names,
                         cli_keep(g_strndup(name.bytes,
                                            strnlen(name.bytes, strings.size - symbol.st_name))));
    }
}

cli_status cli_find_exports(const char *path, const char *prefix, cli_list *names) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GMappedFile) mapping = g_mapped_file_new(path, FALSE, &error);
    if (!mapping)
        return cli_fail(CLI_FAILED, "%s", error->message);
    span file = {g_mapped_file_get_contents(mapping), g_mapped_file_get_length(mapping)};

    elf_header header;
    if (!read_item(file, 0, &header, sizeof header) || !is_native_library(&header))
        return cli_fail(CLI_FAILED, "%s is not a shared library for this machine", path);
    span sections = part_of(file, header.e_shoff, header.e_shnum * sizeof(elf_section));
    if (!sections.size)
        return cli_fail(CLI_FAILED, "%s is cut short, or has no section table", path);

    elf_section symbols, strings;
    for (size_t i = 0; read_item(sections, i, &symbols, sizeof symbols); i++)
        if (symbols.sh_type == SHT_DYNSYM &&
            read_item(sections, symbols.sh_link, &strings, sizeof strings))
            add_functions(part_of(file, symbols.sh_offset, symbols.sh_size),
                          part_of(file, strings.sh_offset, strings.sh_size), prefix, names);
    cli_list_sort(names);
    return CLI_OK;
}

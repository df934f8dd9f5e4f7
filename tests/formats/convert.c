/* convert FROM TO: standard input to standard output as a dynamic value, for the Python tests. */
#include <string.h>

#include <ayna/ayna.h>
#include <ayna/toml.h>
#include <ayna/yaml.h>

static const ayna_syntax *syntax_named(const char *name) {
    return strcmp(name, "yaml") == 0   ? ayna_yaml()
           : strcmp(name, "toml") == 0 ? ayna_toml()
                                       : ayna_json();
}

int main(int argc, char **argv) {
    ayna_registry *registry = ayna_registry_create();
    const ayna_type *type;
    ayna_ref root = {0};
    ayna_error error = {.message = "usage: convert FROM TO"};
    ayna_read_options options = {.name = "input"};
    bool is_done =
        argc == 3 && ayna_registry_require(registry, "ayna_value", &type, &error) == AYNA_OK &&
        ayna_read_stream(syntax_named(argv[1]), type, stdin, &options, &root, &error) == AYNA_OK &&
        ayna_write_sink(syntax_named(argv[2]), root, NULL, ayna_sink_of(stdout), &error) == AYNA_OK;
    if (!is_done)
        ayna_error_print(&error);
    ayna_destroy(root.data);
    ayna_registry_destroy(registry);
    return is_done ? 0 : 1;
}

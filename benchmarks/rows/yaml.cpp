#include <cstdlib>

#include <yaml.h>

#include <ayna/yaml.h>

#include "peers/cyaml_scene.h"
#include "peers/syntax_side.hpp"

using namespace bench;

static size_t count_events(const std::string &text) {
    yaml_parser_t parser;
    require(yaml_parser_initialize(&parser) != 0, "a parser");
    yaml_parser_set_input_string(&parser, reinterpret_cast<const unsigned char *>(text.data()),
                                 text.size());
    size_t count = 0;
    for (bool is_done = false; !is_done; count++) {
        yaml_event_t event;
        require(yaml_parser_parse(&parser, &event) != 0, "valid YAML");
        is_done = event.type == YAML_STREAM_END_EVENT;
        yaml_event_delete(&event);
    }
    yaml_parser_delete(&parser);
    return count;
}

static result race_reading() {
    syntax_side ayna(ayna_yaml());
    size_t count = 0;
    return race(ayna.reading(),
                {[&] { count = count_events(ayna.text); },
                 [&] { require(count > 50 * syntax_side::entities, "events for every entity"); }});
}

/* libcyaml prints floats with six digits, so its text is checked only for its entities. */
static result race_writing() {
    syntax_side ayna(ayna_yaml());
    cyaml_config_t config{};
    config.mem_fn = cyaml_mem;
    config.log_fn = cyaml_log;
    config.log_level = CYAML_LOG_ERROR;
    cyaml_data_t *scene = nullptr;
    require(cyaml_load_data(reinterpret_cast<const uint8_t *>(ayna.text.data()), ayna.text.size(),
                            &config, &cyaml_scene, &scene, nullptr) == CYAML_OK,
            "libcyaml to load the scene");
    char *text = nullptr;
    size_t length = 0;
    auto run = [&] {
        require(cyaml_save_data(&text, &length, &config, &cyaml_scene, scene, 0) == CYAML_OK,
                "libcyaml to save the scene");
    };
    auto check = [&] {
        ayna::root copy = ayna.read({text, length});
        require(static_cast<const Scene *>(ayna_ref(copy).data)->entities.count ==
                    syntax_side::entities,
                "every entity");
        std::free(text);
    };
    result scores = race(ayna.writing(), {run, check});
    cyaml_free(&config, &cyaml_scene, scene, 0);
    return scores;
}

static const row rows[] = {
    {{"yaml.read", "small scene", "libyaml's events alone", 0.85}, race_reading},
    {{"yaml.write", "small scene", "libcyaml", 20}, race_writing},
};

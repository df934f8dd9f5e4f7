#include <sstream>

#include <toml++/toml.h>

#include <ayna/toml.h>

#include "peers/syntax_side.hpp"

using namespace bench;

static result race_reading() {
    syntax_side ayna(ayna_toml());
    toml::table parsed;
    auto check = [&] {
        require(parsed["entities"].as_array()->size() == syntax_side::entities, "every entity");
        parsed = {};
    };
    return race(ayna.reading(), {[&] { parsed = toml::parse(ayna.text); }, check});
}

/* toml++ is given its tree ready made, and only prints it. */
static result race_writing() {
    syntax_side ayna(ayna_toml());
    const toml::table tree = toml::parse(ayna.text);
    std::ostringstream stream;
    auto check = [&] {
        ayna.check(ayna.read(stream.str()));
        stream.seekp(0);
    };
    return race(ayna.writing(), {[&] { stream << tree; }, check});
}

static const row rows[] = {
    {{"toml.read", "small scene", "toml++, parsing alone", 10}, race_reading},
    {{"toml.write", "small scene", "toml++, printing alone", 17}, race_writing},
};

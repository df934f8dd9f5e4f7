#include "generator/emit/view.h"

#include <glib.h>
#include <kainjow/mustache.hpp>

using kainjow::mustache::data;

namespace {

data &data_of(view *object) {
    return *reinterpret_cast<data *>(object);
}

/* The library's own ways to add to an object or a list copy all that is below them. */
kainjow::mustache::list &list_of(view *object, const char *name) {
    if (!data_of(object).get(name))
        data_of(object).set(name, data::type::list);
    return const_cast<kainjow::mustache::list &>(data_of(object).get(name)->list_value());
}

} // namespace

view *view_create() {
    return reinterpret_cast<view *>(new data());
}

void view_destroy(view *object) {
    delete &data_of(object);
}

void view_text(view *object, const char *name, const char *text) {
    data_of(object).set(name, text ? data(text) : data(false));
}

void view_flag(view *object, const char *name, bool value) {
    data_of(object).set(name, value);
}

void view_list(view *object, const char *name, size_t count) {
    list_of(object, name).reserve(count);
}

view *view_append(view *object, const char *name) {
    kainjow::mustache::list &list = list_of(object, name);
    if (!list.empty())
        *const_cast<data *>(list.back().get("last")) = data(false);
    data &item = list.emplace_back();
    item.set("first", list.size() == 1);
    item.set("last", true);
    return reinterpret_cast<view *>(&item);
}

bool view_render(const view *object, const char *mustache, char **text) {
    kainjow::mustache::mustache parsed(mustache);
    parsed.set_custom_escape([](const std::string &plain) { return plain; });
    std::string rendered;
    if (parsed.is_valid())
        parsed.render(*reinterpret_cast<const data *>(object),
                      [&](const std::string &part) { rendered += part; });
    *text = g_strdup(parsed.is_valid() ? rendered.c_str() : parsed.error_message().c_str());
    return parsed.is_valid();
}

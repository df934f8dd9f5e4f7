#include <rttr/registration>

#include "harness/bench.hpp"
#include "workloads/make.hpp"
#include "workloads/members.hpp"
#include "workloads/random.hpp"

using namespace bench;

static rttr::enumeration describe_to_rttr() {
    using rttr::value;
    rttr::registration::enumeration<Kind>("Kind")(
        value("Prop", Prop), value("Player", Player), value("Enemy", Enemy), value("Light", Light),
        value("Camera", Camera), value("Trigger", Trigger), value("Vehicle", Vehicle),
        value("Emitter", Emitter));
    return rttr::type::get<Kind>().get_enumeration();
}

static result names() {
    const std::vector<size_t> values = dice(0).picks(4096, std::size(kind_names));
    // The way back starts from a copy of the name, as text from a file would.
    const std::vector<std::string> copies(std::begin(kind_names), std::end(kind_names));
    std::vector<const char *> names_found(values.size());
    std::vector<int64_t> values_found(values.size());

    const ayna_type *type = c_type("Kind");
    auto run_ayna = [&] {
        for (size_t i = 0; i < values.size(); i++) {
            names_found[i] = ayna_enum_find_value(type, static_cast<int64_t>(values[i]))->name;
            values_found[i] = ayna_enum_find(type, copies[values[i]].c_str())->value;
        }
    };

    const rttr::enumeration enumeration = describe_to_rttr();
    auto run_rttr = [&] {
        for (size_t i = 0; i < values.size(); i++) {
            names_found[i] = enumeration.value_to_name(static_cast<Kind>(values[i])).data();
            values_found[i] = enumeration.name_to_value(copies[values[i]]).get_value<Kind>();
        }
    };

    auto check = [&] {
        for (size_t i = 0; i < values.size(); i++) {
            require(copies[values[i]] == std::exchange(names_found[i], ""), "the value's name");
            require(std::exchange(values_found[i], -1) == static_cast<int64_t>(values[i]),
                    "the name's value");
        }
    };
    return race({run_ayna, check}, {run_rttr, check}, {values.size()});
}

static const row enum_names({"enum.names", "to text and back", "RTTR", 3}, names);

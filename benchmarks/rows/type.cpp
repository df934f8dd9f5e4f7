#include <rttr/type>

#include "harness/bench.hpp"
#include "many_types.ayna.h"
#include "workloads/many_types.hpp"
#include "workloads/random.hpp"

using namespace bench;

static result find() {
    const std::vector<std::string> all = marked_type_names(many_types_module());
    require(all.size() == 1000, "1,000 types");
    std::vector<std::string> names;
    for (size_t pick : dice(0).picks(4096, all.size()))
        names.push_back(all[pick]);

    const ayna_registry *registry =
        ayna_type_registry(type_of(many_types_module(), all[0].c_str()));
    std::vector<const ayna_type *> found(names.size());
    auto run_ayna = [&] {
        for (size_t i = 0; i < names.size(); i++)
            found[i] = ayna_registry_find(registry, names[i].c_str());
    };
    auto check_ayna = [&] {
        for (size_t i = 0; i < names.size(); i++)
            require(found[i] && names[i] == ayna_type_name(std::exchange(found[i], nullptr)),
                    "Ayna to find the type");
    };

    describe_many_types_to_rttr();
    const rttr::type none = rttr::type::get_by_name("");
    std::vector<rttr::type> found_by_rttr(names.size(), none);
    auto run_rttr = [&] {
        for (size_t i = 0; i < names.size(); i++)
            found_by_rttr[i] = rttr::type::get_by_name(names[i]);
    };
    auto check_rttr = [&] {
        for (size_t i = 0; i < names.size(); i++)
            require(std::exchange(found_by_rttr[i], none).get_name() == names[i],
                    "RTTR to find the type");
    };
    return race({run_ayna, check_ayna}, {run_rttr, check_rttr}, {names.size()});
}

static const row type_find({"type.find", "by name among 1,000", "RTTR", 6}, find);

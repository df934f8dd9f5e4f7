/* Each operation adds one to a float field: a checked get, then a checked set. */
#include <algorithm>
#include <array>
#include <cstring>

#include <entt/meta/factory.hpp>
#include <entt/meta/meta.hpp>
#include <entt/meta/resolve.hpp>

#include "harness/bench.hpp"
#include "workloads/make.hpp"
#include "workloads/random.hpp"

using namespace bench;

namespace {

constexpr size_t field_count = 10, object_count = 256, passes = 64;

entt::meta_type describe_to_entt() {
    entt::meta_factory<Stats>()
        .type("Stats")
        .data<&Stats::health>("health")
        .data<&Stats::armor>("armor")
        .data<&Stats::speed>("speed")
        .data<&Stats::stamina>("stamina")
        .data<&Stats::mana>("mana")
        .data<&Stats::jump_height>("jump_height")
        .data<&Stats::turn_rate>("turn_rate")
        .data<&Stats::sight_range>("sight_range")
        .data<&Stats::attack_damage>("attack_damage")
        .data<&Stats::respawn_delay>("respawn_delay");
    return entt::resolve<Stats>();
}

/* Objects, and for each the field to change. */
class workload {
public:
    const ayna_type *const type = c_type("Stats");
    std::vector<std::string> names;

    explicit workload(std::vector<size_t> fields) : fields_(std::move(fields)) {
        for (size_t field : fields_)
            names.emplace_back(ayna_field_name(ayna_type_field(type, field)));
        for (Stats &object : objects_)
            refs_.push_back(ayna_ref_of(type, &object));
    }

    /* Each `find` gives the field for an object's index. */
    template <class FindAyna, class FindEntt>
    result race_with(FindAyna find_in_ayna, FindEntt find_in_entt) {
        auto run_ayna = repeated([&](size_t i) {
            const ayna_field *field = find_in_ayna(i);
            double value;
            ok(ayna_field_get_float(field, refs_[i], &value, &error));
            ok(ayna_field_set_float(field, refs_[i], value + 1, &error));
        });
        auto run_entt = repeated([&](size_t i) {
            const entt::meta_data &field = find_in_entt(i);
            float value = field.get(objects_[i]).template cast<float>();
            require(field.set(objects_[i], value + 1), "EnTT to set the field");
        });
        auto check = [this] { check_and_clear(); };
        return race({run_ayna, check}, {run_entt, check}, {object_count * passes});
    }

private:
    template <class Step>
    static auto repeated(Step step) {
        return [step] {
            for (size_t pass = 0; pass < passes; pass++)
                for (size_t i = 0; i < object_count; i++)
                    step(i);
        };
    }

    void check_and_clear() {
        for (size_t i = 0; i < object_count; i++) {
            std::array<float, field_count> actual{}, expected{};
            std::memcpy(actual.data(), &objects_[i], sizeof(Stats));
            expected[fields_[i]] = passes;
            require(actual == expected, "one field of each object to have changed");
            objects_[i] = {};
        }
    }

    std::vector<size_t> fields_;
    std::vector<Stats> objects_{object_count};
    std::vector<ayna_ref> refs_;
};

result by_name() {
    workload work(dice(0).picks(object_count, field_count));
    const entt::meta_type type = describe_to_entt();
    return work.race_with(
        [&](size_t i) { return ayna_type_find_field(work.type, work.names[i].c_str()); },
        [&](size_t i) { return type.data(entt::hashed_string::value(work.names[i].c_str())); });
}

result cached() {
    workload work(std::vector<size_t>(object_count, 2));
    const char *name = work.names[0].c_str();
    const ayna_field *field = ayna_type_find_field(work.type, name);
    const entt::meta_data data = describe_to_entt().data(entt::hashed_string::value(name));
    return work.race_with([&](size_t) { return field; },
                          [&](size_t) -> const entt::meta_data & { return data; });
}

const row rows[] = {
    {{"field.by_name", "find, get and set", "EnTT", 2}, by_name},
    {{"field.cached", "get and set through a kept field", "EnTT", 2.5}, cached},
};

} // namespace

#pragma once

#include <string>

#include <ayna/short.h>

namespace people {

class [[reflect]] Person {
public:
    enum class Role { Guest, Member, Owner };

    struct Address {
        std::string street;
        int number = 1;
    };

    [[noreflect]] int age = 30;
    std::string name;
    Address address;
    Role role = Role::Member;
};

} // namespace people

#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include <ayna/annotate.h>

namespace game {

class AYNA() Component {
public:
    virtual ~Component() = default;
    virtual std::string describe() const = 0;
};

class AYNA(strip_prefix("m_")) Light : public Component {
public:
    std::string describe() const override {
        return "a light of " + std::to_string(m_lumens) + " lm";
    }

private:
    AYNA(range(0, 10000)) int m_lumens = 800;
};

class AYNA(strip_prefix("m_")) Inventory : public Component {
public:
    std::string describe() const override {
        return std::to_string(m_items.size()) + " kinds of item";
    }

private:
    std::map<std::string, int> m_items;
};

struct AYNA() Entity {
    std::string name;
    std::vector<std::unique_ptr<Component>> components;
};

} // namespace game

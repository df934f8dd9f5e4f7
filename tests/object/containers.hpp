// The standard containers, and an engine's own.
#ifndef TESTS_OBJECT_CONTAINERS_HPP
#define TESTS_OBJECT_CONTAINERS_HPP

#include <array>
#include <deque>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <variant>
#include <vector>

#include <ayna/annotate.h>
#include <ayna/standard.hpp>

namespace store {

template <class T>
class AYNA(adapter(list)) Array {
public:
    int Num() const { return static_cast<int>(items_.size()); }
    T *GetData() { return items_.data(); }
    void InsertDefaulted(int index, int count) {
        items_.insert(items_.begin() + index, static_cast<size_t>(count), T());
    }
    void RemoveAt(int index, int count) {
        items_.erase(items_.begin() + index, items_.begin() + index + count);
    }

private:
    std::vector<T> items_;
};

struct Counted {
    AYNA(skip) int references = 0;
    int value = 0;
    Counted() = default;
    Counted(const Counted &other) : value(other.value) {}
};

template <class T>
class AYNA(adapter(shared)) Ref {
public:
    Ref() = default;
    Ref(const Ref &other) { reset(other.target_); }
    Ref &operator=(const Ref &) = delete;
    ~Ref() { reset(nullptr); }
    T *get() const { return target_; }

    void reset(T *target) {
        if (target)
            target->references++;
        if (target_ && --target_->references == 0)
            delete target_;
        target_ = target;
    }

private:
    T *target_ = nullptr;
};

} // namespace store

template <class T>
struct ayna::adapter<store::Array<T>> {
    static size_t size(const store::Array<T> &list) { return static_cast<size_t>(list.Num()); }
    static T *data(store::Array<T> &list) { return list.GetData(); }
    static T &at(store::Array<T> &list, size_t index) { return list.GetData()[index]; }
    static void insert(store::Array<T> &list, size_t index, size_t count) {
        list.InsertDefaulted(static_cast<int>(index), static_cast<int>(count));
    }
    static void erase(store::Array<T> &list, size_t index, size_t count) {
        list.RemoveAt(static_cast<int>(index), static_cast<int>(count));
    }
};

template <class T>
struct ayna::adapter<store::Ref<T>> : ayna::standard_pointer<store::Ref<T>> {
    static void detach(store::Ref<T> &pointer) { pointer.reset(nullptr); }
    static size_t use_count(const store::Ref<T> &pointer) {
        return static_cast<size_t>(pointer.get()->references);
    }
};

namespace store {

enum class Slot { head, hand, foot };

struct Item {
    std::string name;
    AYNA(default(1)) int weight;
    Item *pair;
};

struct AYNA() Shelf {
    std::vector<Item> items;
    std::vector<bool> flags;
    std::deque<Item> queue;
    std::array<std::string, 2> labels;
    std::map<std::string, Item> by_name;
    std::unordered_map<int, std::vector<Item>> by_number;
    std::map<Slot, std::unique_ptr<Item>> worn;
    std::set<std::string> tags;
    std::unordered_set<int> seen;
    std::optional<int> limit;
    std::optional<Item> gift;
    std::variant<std::monostate, Item, std::string> prize;
    std::pair<int, std::string> best;
    std::vector<std::shared_ptr<Item>> shared;
    Array<Item> own;
    std::vector<Ref<Counted>> counted;
    Item *favourite = nullptr;
};

struct AYNA() Tree {
    int value = 0;
    std::vector<std::shared_ptr<Tree>> children;
    std::weak_ptr<Tree> parent;
    std::unique_ptr<Tree> next;
};

struct Guarded {
    AYNA(skip) std::mutex lock;
    int value = 0;
};

struct AYNA() Vault {
    std::deque<Guarded> entries;
};

inline bool is_throwing = false;

struct Touchy {
    Touchy() { check(); }
    Touchy(const Touchy &other) : text(other.text) { check(); }
    Touchy &operator=(const Touchy &) = default;
    static void check() {
        if (is_throwing)
            throw std::runtime_error("touchy");
    }
    std::string text;
};

struct AYNA() Touchies {
    std::vector<Touchy> list;
    std::unique_ptr<Touchy> one;
};

} // namespace store

#endif

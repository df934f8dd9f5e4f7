/* Random edits to an object of any type, through the public interface alone. */
#ifndef TESTS_SUPPORT_SCRAMBLE_H
#define TESTS_SUPPORT_SCRAMBLE_H

#include <stdio.h>

#include "support/check.h"

enum { SCRAMBLE_PATH = 1024 };

static inline size_t random_below(uint64_t *seed, size_t bound) {
    return bound ? (size_t)(next_random(seed) % bound) : 0;
}

/* Adds one step to a path; false if there is nowhere to go. Keys are small integers. */
static inline bool scramble_step(ayna_ref ref, uint64_t *seed, char *step, size_t size) {
    const ayna_type *type = ayna_ref_type(ref);
    size_t count = 0;
    while (ayna_type_kind(type) != AYNA_KIND_UNION &&
           ayna_type_storage(type) != AYNA_STORAGE_LINK &&
           ayna_ref_target(ref, &ref, NULL) == AYNA_OK) {
        if (!ref.data)
            return false;
        type = ayna_ref_type(ref);
    }
    const ayna_field *field =
        ayna_type_field(type, random_below(seed, ayna_type_field_count(type)));
    if (field)
        return snprintf(step, size, ".%s", ayna_field_name(field)) > 0;
    if (ayna_type_storage(type) == AYNA_STORAGE_LINK ||
        ayna_ref_count(ref, &count, NULL) != AYNA_OK)
        return false;
    return snprintf(step, size, "[%zu]", random_below(seed, ayna_type_key(type) ? 3 : count)) > 0;
}

/* A random part of the object, with its path. */
static inline ayna_ref scramble_pick(ayna_ref root, uint64_t *seed, char *path) {
    ayna_ref ref = root;
    char step[128];
    path[0] = '\0';
    while ((!path[0] || random_below(seed, 4)) && strlen(path) < SCRAMBLE_PATH - 2 * sizeof step &&
           scramble_step(ref, seed, step, sizeof step) &&
           ayna_ref_at(ref, step, &ref, NULL) == AYNA_OK)
        memcpy(path + strlen(path), step, strlen(step) + 1);
    return ref;
}

static inline const ayna_type *scramble_content(const ayna_type *holder, uint64_t *seed) {
    const ayna_type *element = ayna_type_element(holder);
    const ayna_type *type = element;
    if (!element)
        return ayna_type_alternative(holder, random_below(seed, 3));
    for (size_t skip = random_below(seed, 4); type && skip > 0; skip--)
        type = ayna_type_next_subtype(element, type == element ? NULL : type);
    return type;
}

static inline ayna_result scramble_container(ayna_ref root, char *path, ayna_ref target,
                                             uint64_t *seed, ayna_error *failure) {
    size_t count = 0;
    bool grows = random_below(seed, 3) != 0;
    if (ayna_type_key(ayna_ref_type(target))) {
        (void)snprintf(path + strlen(path), 16, "[%zu]", random_below(seed, 3));
        return grows ? ayna_insert_key(root, path, failure) : ayna_remove_key(root, path, failure);
    }
    (void)ayna_ref_count(target, &count, NULL);
    size_t index = random_below(seed, count + 1);
    return grows && count < 6 ? ayna_insert(root, path, index, 1 + random_below(seed, 2), failure)
                              : ayna_remove(root, path, index, 1, failure);
}

/* Tries one edit, which may well be refused. The same seed gives the same edit. */
static inline ayna_result scramble(ayna_ref root, uint64_t seed, ayna_error *failure) {
    static const char *const texts[] = {"", "short", "a text that is too long to be kept inline"};
    char path[SCRAMBLE_PATH];
    char other_path[SCRAMBLE_PATH];
    ayna_ref target = scramble_pick(root, &seed, path);
    const ayna_type *type = ayna_ref_type(target);
    bool is_link = ayna_type_storage(type) == AYNA_STORAGE_LINK;
    if (is_link || random_below(&seed, 6) == 0) {
        const ayna_type *wanted = is_link ? ayna_type_element(type) : type;
        for (int tries = 0; tries < 60; tries++) {
            ayna_ref other = scramble_pick(root, &seed, other_path);
            if (ayna_ref_type(other) == wanted)
                return is_link ? ayna_link(root, path, other, failure)
                               : ayna_set(root, path, other, failure);
        }
    }
    switch (ayna_type_kind(type)) {
    case AYNA_KIND_BOOL: return ayna_set_bool(root, path, random_below(&seed, 2) != 0, failure);
    case AYNA_KIND_STRING:
    case AYNA_KIND_VALUE:
        return ayna_set_string(root, path, texts[random_below(&seed, 3)], failure);
    case AYNA_KIND_LIST:
    case AYNA_KIND_SET:
    case AYNA_KIND_MAP: return scramble_container(root, path, target, &seed, failure);
    case AYNA_KIND_OPTIONAL:
    case AYNA_KIND_VARIANT:
    case AYNA_KIND_POINTER: return ayna_emplace(root, path, scramble_content(type, &seed), failure);
    default: return ayna_set_int(root, path, (int64_t)random_below(&seed, 4), failure);
    }
}

#endif

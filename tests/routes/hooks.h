/* The functions and constants that every description of the test's types shares. */
#ifndef TESTS_ROUTES_HOOKS_H
#define TESTS_ROUTES_HOOKS_H

#include <ayna/ayna.h>
#include <ayna/delegate.h>
#include <ayna/localized.h>
#include <ayna/reference.h>

AYNA_BEGIN_C

typedef struct Buffer Buffer;
typedef struct Color Color;
typedef struct Enemy Enemy;
typedef struct EnemyId EnemyId;
typedef struct Level Level;
typedef void (*OnHit)(Enemy *enemy, float damage);

enum { MAX_HEALTH = 100, SLOTS = 3 };
#define STRIDE 2U

typedef struct hook_counts {
    int buffers, copies, loads, changes, blocks;
} hook_counts;

extern hook_counts counted;
extern Enemy *resolved;
extern const ayna_heap_ops counting_heap;

void buffer_init(Buffer *buffer);
void buffer_copy(Buffer *storage, const Buffer *from);
void buffer_destroy(Buffer *buffer);
bool buffer_equal(const Buffer *a, const Buffer *b);
uint64_t buffer_hash(const Buffer *buffer);
bool buffer_print(const Buffer *buffer, ayna_string *text);
void color_save(const Color *color, ayna_string *saved);
ayna_result color_load(Color *color, const ayna_string *saved, const ayna_hook_context *context);
ayna_result level_migrate(ayna_value *data, uint32_t version);
ayna_result level_loaded(Level *level, const ayna_hook_context *context);
void enemy_changed(Enemy *enemy, const ayna_field *field);
Enemy *enemy_resolve(const EnemyId *id);

/** The same types from the macros, as C and as C++, and from the builder. */
ayna_builder *listed_builder(void);
ayna_builder *listed_cxx_builder(void);
ayna_builder *by_hand_builder(bool computes_layouts);

AYNA_END_C

/* C++ frowns on a C function that returns an incomplete type. */
#ifdef __cplusplus
Color color_default();
#else
Color color_default(void);
#endif

#endif

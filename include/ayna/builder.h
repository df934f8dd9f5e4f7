/** Describing types at run time: a struct that exists, or a new one made from data.
 *
 *      ayna_builder *builder = ayna_builder_create("game");
 *      ayna_decl *door = ayna_builder_struct(builder, "Door", sizeof(Door), _Alignof(Door));
 *      ayna_decl_member(door, AYNA_MEMBER(Door, angle), "float", "range(0, 90), default(45)");
 *      ayna_builder_finish(builder, registry, NULL, &error);
 *
 *  Types are spelled as in C, and `marks` is what `AYNA(...)` would hold, or NULL. Names are looked
 *  up last, in the builder and then in the registry, so declarations may come in any order.
 *
 *  A builder keeps its first failure for the call that ends it. Until then every call accepts a
 *  NULL builder or declaration, so none needs checking. Text and constants are copied; functions
 *  and tables of operations are borrowed. Threads: one at a time. See docs/builder.md. */
#ifndef AYNA_BUILDER_H
#define AYNA_BUILDER_H

#include <ayna/function.h>
#include <ayna/registry.h>

AYNA_BEGIN_C

/** The declarations of one module. */
typedef struct ayna_builder ayna_builder;
/** A type, field, enumerator, function or parameter. It lasts as long as its builder. */
typedef struct ayna_decl ayna_decl;

/** NULL when out of memory. */
AYNA_API ayna_builder *ayna_builder_create(const char *module_name);

/** Builds the module and adds it to the registry, which then owns it. Ends the builder, even on
 *  failure. An error's path names the declaration. `id` may be NULL. */
AYNA_API ayna_result ayna_builder_finish(ayna_builder *builder, ayna_registry *registry,
                                         ayna_module_id *id, ayna_error *error);

/** Builds a module for `ayna_registry_add`, which lasts as long as the builder. Building again
 *  gives another, from the registry's types as they are then. `registry` may be NULL. */
AYNA_API ayna_result ayna_builder_build(ayna_builder *builder, const ayna_registry *registry,
                                        const ayna_module **module, ayna_error *error);

/** Ends a builder that was not finished, and the modules built from it. NULL is allowed. */
AYNA_API void ayna_builder_destroy(ayna_builder *builder);

/* Types --------------------------------------------------------------------------------------- */

/** With a size and an alignment of 0, the layout is computed as a C compiler would. */
AYNA_API ayna_decl *ayna_builder_struct(ayna_builder *builder, const char *name, size_t size,
                                        size_t align);
AYNA_API ayna_decl *ayna_builder_union(ayna_builder *builder, const char *name, size_t size,
                                       size_t align);
AYNA_API ayna_decl *ayna_builder_enum(ayna_builder *builder, const char *name, const char *integer);

/** A typedef. Its marks pass to the fields that use it. */
AYNA_API ayna_decl *ayna_builder_alias(ayna_builder *builder, const char *name, const char *type);

/** A type of any kind, such as a class or an adapted container. Of `desc`, it takes the name, kind,
 *  storage, flags, size, alignment, length and tables of operations. `element` and `key` may be
 *  NULL. */
AYNA_API ayna_decl *ayna_builder_type(ayna_builder *builder, const ayna_type_desc *desc,
                                      const char *element, const char *key);

/** The type or alias that was declared under exactly this name, or NULL. */
AYNA_API ayna_decl *ayna_builder_find(const ayna_builder *builder, const char *name);

/* Members ------------------------------------------------------------------------------------- */

/** A member's name, offset and size, as three arguments. */
#define AYNA_MEMBER(Type, member) #member, offsetof(Type, member), sizeof(((Type *)0)->member)

/** A field of a type that has its own layout. `size` is checked against that of `type`. */
AYNA_API ayna_decl *ayna_decl_member(ayna_decl *holder, const char *name, size_t offset,
                                     size_t size, const char *type, const char *marks);

/** The next field of a type whose layout is computed. */
AYNA_API ayna_decl *ayna_decl_field(ayna_decl *holder, const char *name, const char *type,
                                    const char *marks);

/** Makes a field an array, for a length that is not text. A second call gives the length of each
 *  row. A length of 0 changes nothing. Returns `field`. */
AYNA_API ayna_decl *ayna_decl_length(ayna_decl *field, size_t length);

/** A bit-field, in either sort of layout. */
AYNA_API ayna_decl *ayna_decl_bits(ayna_decl *holder, const char *name, const char *type,
                                   unsigned width, const char *marks);

/** Only the compiler knows where it put a bit-field. This gives a zeroed holder, or NULL after a
 *  failure, in which the caller sets the field to 1. */
AYNA_API void *ayna_decl_sample(ayna_decl *bit_field);

/** A direct base. `cast` is NULL for one that starts its subtype, as in a computed layout. */
AYNA_API void ayna_decl_base(ayna_decl *type, const char *base, void *(*cast)(void *derived),
                             bool is_virtual);

AYNA_API ayna_decl *ayna_decl_enumerator(ayna_decl *type, const char *name, int64_t value,
                                         const char *marks);

AYNA_API void ayna_decl_alternative(ayna_decl *variant, const char *type);

/* Functions ----------------------------------------------------------------------------------- */

/** A free function. Its thunk finds `user` in its frame. `result` is NULL or "void" for none. */
AYNA_API ayna_decl *ayna_builder_function(ayna_builder *builder, const char *name,
                                          const char *result, ayna_thunk thunk, void *user);

/** A function of a type. `flags` says which sort: AYNA_FUNCTION_METHOD and the others. */
AYNA_API ayna_decl *ayna_decl_function(ayna_decl *owner, const char *name, const char *result,
                                       uint32_t flags, ayna_thunk thunk, void *user);

/** The next parameter. Its type may end in `&`. A thunk is always given every argument, each as the
 *  address of a value of the type that is spelled here, or of what a reference refers to. The
 *  `default` of one that was left out is filled in. */
AYNA_API ayna_decl *ayna_decl_param(ayna_decl *function, const char *name, const char *type,
                                    const char *marks);

/** A getter and, unless `set` is NULL, a setter with one argument. Returns the getter. */
AYNA_API ayna_decl *ayna_decl_property(ayna_decl *owner, const char *name, const char *type,
                                       ayna_thunk get, ayna_thunk set, void *user);

/* Attributes. Each of these returns `decl`, and later ones win. -------------------------------- */

AYNA_API ayna_decl *ayna_decl_mark(ayna_decl *decl, const char *marks);
/** Adds flags of <ayna/descriptor.h>. */
AYNA_API ayna_decl *ayna_decl_flags(ayna_decl *decl, uint32_t flags);
AYNA_API ayna_decl *ayna_decl_doc(ayna_decl *decl, const char *text);

/** `default`, `range`, `when` and `version`, from values in place of text. */
AYNA_API ayna_decl *ayna_decl_default(ayna_decl *decl, ayna_arg value);
AYNA_API ayna_decl *ayna_decl_default_bytes(ayna_decl *decl, const void *value, size_t size);
AYNA_API ayna_decl *ayna_decl_range(ayna_decl *decl, ayna_arg lowest, ayna_arg highest);
AYNA_API ayna_decl *ayna_decl_when(ayna_decl *decl, int64_t value);
AYNA_API ayna_decl *ayna_decl_version(ayna_decl *decl, uint32_t version);

/** Where an `owned` pointer's storage comes from: `one` for an object, `many` for a list or a
 *  string. `word` stands for `owned` in the type's name, as `new` does for C++. */
AYNA_API ayna_decl *ayna_decl_heap(ayna_decl *decl, const char *word, const ayna_container_ops *one,
                                   const ayna_container_ops *many);

/** `allocator(name)`, for a table that is called `name`. */
AYNA_API ayna_decl *ayna_decl_allocator(ayna_decl *decl, const char *name,
                                        const ayna_heap_ops *heap);

/** What `each(...)` marks: the elements of a field. */
AYNA_API ayna_decl *ayna_decl_each(ayna_decl *decl);

/** Sets the hooks that are not NULL. Some also need a mark that names a type: `saved_as(Type)`
 *  for `save` and `load`, and `handle(Type)` for `resolve`. */
AYNA_API ayna_decl *ayna_decl_hooks(ayna_decl *type, const ayna_hooks *hooks);

/** Appends the name that Ayna has for a type that a C++ compiler printed like this. */
AYNA_API bool ayna_type_name_tidy(const char *printed, size_t length, ayna_string *name);

AYNA_END_C

#endif

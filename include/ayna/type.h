/** Questions about types, fields and enums.
 *
 *  Strings and tables are borrowed from a module, and last until one is removed. A type that is no
 *  longer loaded keeps its name and id, and has no kind, size or members.
 *  Threads: any. Nothing here locks or allocates. */
#ifndef AYNA_TYPE_H
#define AYNA_TYPE_H

#include <ayna/descriptor.h>

AYNA_BEGIN_C

/** A constant word for a kind, like "struct". */
AYNA_API const char *ayna_kind_text(ayna_kind kind);

/** The qualified name, like `game::Enemy`. */
AYNA_API const char *ayna_type_name(const ayna_type *type);
/** The name without namespaces and enclosing types, like `Enemy`. */
AYNA_API const char *ayna_type_short_name(const ayna_type *type);
/** A hash of the qualified name: the same in every build, on every platform. */
AYNA_API uint64_t ayna_type_id(const ayna_type *type);
AYNA_API const ayna_registry *ayna_type_registry(const ayna_type *type);
/** False once every module that described the type is removed. */
AYNA_API bool ayna_type_is_loaded(const ayna_type *type);

AYNA_API ayna_kind ayna_type_kind(const ayna_type *type);
AYNA_API ayna_storage ayna_type_storage(const ayna_type *type);
AYNA_API size_t ayna_type_size(const ayna_type *type);
AYNA_API size_t ayna_type_align(const ayna_type *type);
AYNA_API uint32_t ayna_type_flags(const ayna_type *type);
/** The doc comment; empty if there is none. */
AYNA_API const char *ayna_type_doc(const ayna_type *type);
/** Never NULL. */
AYNA_API const ayna_attributes *ayna_type_attributes(const ayna_type *type);

/** A container's element, a map's value, a pointer's target or an enum's integer; else NULL. */
AYNA_API const ayna_type *ayna_type_element(const ayna_type *type);
/** The key of a map or set; else NULL. */
AYNA_API const ayna_type *ayna_type_key(const ayna_type *type);
/** The length of a fixed array or of inline storage; else 0. */
AYNA_API size_t ayna_type_length(const ayna_type *type);
/** A variant's alternative, or NULL past the last. */
AYNA_API const ayna_type *ayna_type_alternative(const ayna_type *type, size_t index);

/** A direct base, or NULL past the last. */
AYNA_API const ayna_type *ayna_type_base(const ayna_type *type, size_t index);
/** Whether `type` is `base` or derives from it. */
AYNA_API bool ayna_type_is_a(const ayna_type *type, const ayna_type *base);
/** The next loaded type that derives from `base`, directly or not. NULL starts and ends. */
AYNA_API const ayna_type *ayna_type_next_subtype(const ayna_type *base, const ayna_type *previous);

/** How many fields a struct or union has, with those of its bases and anonymous members. */
AYNA_API size_t ayna_type_field_count(const ayna_type *type);
/** Fields in declaration order, bases first; NULL past the last. */
AYNA_API const ayna_field *ayna_type_field(const ayna_type *type, size_t index);
/** Looks up a field by its name, its name in the header, or as `Base::x`; NULL if there is none. */
AYNA_API const ayna_field *ayna_type_find_field(const ayna_type *type, const char *name);

/** The name used in files and paths. A shadowed field's is `Base::x`. */
AYNA_API const char *ayna_field_name(const ayna_field *field);
AYNA_API const ayna_type *ayna_field_type(const ayna_field *field);
/** The type of the constants in its attributes: what `as(Type)` stands for, else the same. */
AYNA_API const ayna_type *ayna_field_declared_type(const ayna_field *field);
/** The type that declares the field: for an inherited one, the base. */
AYNA_API const ayna_type *ayna_field_owner(const ayna_field *field);
/** Bytes from the start of the type it was found in; SIZE_MAX inside a virtual base. */
AYNA_API size_t ayna_field_offset(const ayna_field *field);
/** The bytes that it occupies or, for a bit-field, touches. */
AYNA_API size_t ayna_field_size(const ayna_field *field);
/** A bit-field's width; else 0. */
AYNA_API unsigned ayna_field_bit_width(const ayna_field *field);
/** A bit-field's first bit within the byte at its offset. */
AYNA_API unsigned ayna_field_bit_offset(const ayna_field *field);
AYNA_API uint32_t ayna_field_flags(const ayna_field *field);
/** The doc comment; empty if there is none. */
AYNA_API const char *ayna_field_doc(const ayna_field *field);
/** Never NULL. */
AYNA_API const ayna_attributes *ayna_field_attributes(const ayna_field *field);
/** Gives the bounds of `range`, rounded to double; false if the field has none. */
AYNA_API bool ayna_field_range(const ayna_field *field, double *lowest, double *highest);

/** The value of `meta(key, ...)`, or NULL. */
AYNA_API const char *ayna_attributes_meta(const ayna_attributes *attributes, const char *key);

AYNA_API size_t ayna_enum_count(const ayna_type *type);
/** Enumerators in declaration order; NULL past the last. */
AYNA_API const ayna_enumerator *ayna_enum_at(const ayna_type *type, size_t index);
/** Looks up an enumerator by its name or its name in the header; NULL if there is none. */
AYNA_API const ayna_enumerator *ayna_enum_find(const ayna_type *type, const char *name);
/** The first enumerator with this value, or NULL. */
AYNA_API const ayna_enumerator *ayna_enum_find_value(const ayna_type *type, int64_t value);

AYNA_END_C

#endif

/** Descriptors: the constant tables that describe a module's types.
 *
 *  `ayna gen` writes them and `ayna_registry_add` reads them. A module describes every type that
 *  it reaches, and refers to types by index, so it holds no address of another library's data.
 *  Members that do not apply are zero. */
#ifndef AYNA_DESCRIPTOR_H
#define AYNA_DESCRIPTOR_H

#include <ayna/adapter.h>
#include <ayna/hooks.h>
#include <ayna/memory.h>

AYNA_BEGIN_C

/** Changes when these tables do. Generated code asserts it, and a registry refuses another. */
#define AYNA_TABLE_VERSION 1

#define AYNA_KINDS(X)                                                                              \
    X(NONE, "nothing")                                                                             \
    X(BOOL, "bool")                                                                                \
    X(INT8, "int8")                                                                                \
    X(INT16, "int16")                                                                              \
    X(INT32, "int32")                                                                              \
    X(INT64, "int64")                                                                              \
    X(UINT8, "uint8")                                                                              \
    X(UINT16, "uint16")                                                                            \
    X(UINT32, "uint32")                                                                            \
    X(UINT64, "uint64")                                                                            \
    X(FLOAT, "float")                                                                              \
    X(DOUBLE, "double")                                                                            \
    X(ENUM, "enum")                                                                                \
    X(STRING, "string")                                                                            \
    X(STRUCT, "struct")                                                                            \
    X(UNION, "union")                                                                              \
    X(ARRAY, "array")                                                                              \
    X(LIST, "list")                                                                                \
    X(SET, "set")                                                                                  \
    X(MAP, "map")                                                                                  \
    X(OPTIONAL, "optional")                                                                        \
    X(VARIANT, "variant")                                                                          \
    X(POINTER, "pointer")                                                                          \
    X(VALUE, "dynamic value")                                                                      \
    X(OPAQUE, "opaque")

/** What a type is. An ARRAY has a fixed length; a LIST's can change. */
#define AYNA_KIND_ENUMERATOR(name, text) AYNA_KIND_##name,
typedef enum ayna_kind { AYNA_KINDS(AYNA_KIND_ENUMERATOR) } ayna_kind;
#undef AYNA_KIND_ENUMERATOR

/** Where a string, list or pointer keeps its contents. */
typedef enum ayna_storage {
    AYNA_STORAGE_NONE,
    AYNA_STORAGE_AYNA,     /**< One of Ayna's own containers. */
    AYNA_STORAGE_ADAPTER,  /**< A string or list behind its ops table. */
    AYNA_STORAGE_INLINE,   /**< `char[N]`, or the used part of `T[N]`. */
    AYNA_STORAGE_BORROWED, /**< Saved by value, never freed. */
    AYNA_STORAGE_OWNED,    /**< Freed with its holder. */
    AYNA_STORAGE_LINK,     /**< A pointer to something that lives elsewhere. */
    AYNA_STORAGE_SHARED,
    AYNA_STORAGE_WEAK
} ayna_storage;

/** A built-in type, or AYNA_FIRST_TYPE plus a position in the module's `types`. */
typedef uint32_t ayna_type_index;

enum {
    AYNA_TYPE_NONE,
    AYNA_TYPE_BOOL,
    AYNA_TYPE_CHAR,
    AYNA_TYPE_INT8,
    AYNA_TYPE_INT16,
    AYNA_TYPE_INT32,
    AYNA_TYPE_INT64,
    AYNA_TYPE_UINT8,
    AYNA_TYPE_UINT16,
    AYNA_TYPE_UINT32,
    AYNA_TYPE_UINT64,
    AYNA_TYPE_FLOAT,
    AYNA_TYPE_DOUBLE,
    AYNA_TYPE_STRING,        /**< `ayna_string` */
    AYNA_TYPE_BORROWED_TEXT, /**< `char *` */
    AYNA_TYPE_OWNED_TEXT,    /**< `owned char *`, from `malloc` */
    AYNA_TYPE_VOID_POINTER,  /**< `void *` */
    AYNA_TYPE_VALUE,         /**< `ayna_value` */
    AYNA_BUILTIN_END,
    AYNA_FIRST_TYPE = 64
};

/** Flags of types, fields, enumerators, functions and parameters. */
enum {
    AYNA_HIDDEN = 1 << 0,
    AYNA_NOSCRIPT = 1 << 1,
    /** A member without a name, and its type. Its own members are seen as its holder's. */
    AYNA_ANONYMOUS = 1 << 2,

    AYNA_FIELD_REQUIRED = 1 << 3,
    AYNA_FIELD_READONLY = 1 << 4,
    AYNA_FIELD_TRANSIENT = 1 << 5,
    AYNA_FIELD_EDITOR_ONLY = 1 << 6,
    AYNA_FIELD_BYTES = 1 << 7,
    /** The arm of a tagged union that is live when no `when` matches. */
    AYNA_FIELD_OTHERWISE = 1 << 8,

    /** An enum whose values combine as bits. */
    AYNA_TYPE_FLAGS = 1 << 9,
    /** Selected by a mark or a rule, rather than reached from another type. */
    AYNA_TYPE_MARKED = 1 << 10,
    /** Has a user-provided default constructor, which may leave members unset. */
    AYNA_TYPE_CUSTOM_INIT = 1 << 11,
    /** Has a user-provided copy constructor, which may drop members. */
    AYNA_TYPE_CUSTOM_COPY = 1 << 12,
    /** Has a user-provided destructor, which replaces member-wise freeing. */
    AYNA_TYPE_CUSTOM_DESTROY = 1 << 13,
    /** Is moved by a user-provided constructor or assignment, or by copying. */
    AYNA_TYPE_CUSTOM_MOVE = 1 << 14,
    /** A pointer or list whose targets are const. Its name says `const` too. */
    AYNA_TYPE_CONST_TARGET = 1 << 15,
    AYNA_TYPE_INTERFACE = 1 << 16,
    /** A fixed array whose elements each depend on siblings of its field, described as a struct
     *  with fields "0", "1" and so on. It serves one field, and is a list in files and paths. */
    AYNA_TYPE_TUPLE = 1 << 17,

    /** Takes an object of its owner. A function with an owner and without this is static. */
    AYNA_FUNCTION_METHOD = 1 << 18,
    AYNA_FUNCTION_CONST = 1 << 19,
    AYNA_FUNCTION_VIRTUAL = 1 << 20,
    /** The next four are not found as functions. A constructor's name is empty and its result is
     *  its owner. A getter and a setter are methods that have their property's name. A static
     *  field or a constant is a function without parameters that returns a reference. */
    AYNA_FUNCTION_CONSTRUCTOR = 1 << 21,
    AYNA_FUNCTION_GETTER = 1 << 22,
    AYNA_FUNCTION_SETTER = 1 << 23,
    AYNA_FUNCTION_VARIABLE = 1 << 24,

    /** `T &` or `const T &`, or a `T *` marked `out`. The parameter's type is then `T`. */
    AYNA_PARAM_REFERENCE = 1 << 25,
    AYNA_PARAM_CONST = 1 << 26,
    AYNA_PARAM_OUT = 1 << 27,
    /** Takes over what a pointer owns, or moves from an object. */
    AYNA_PARAM_CONSUMES = 1 << 28,
    AYNA_PARAM_KEEPS = 1 << 29,

    /** In a schema: a class with virtual functions, or a pointer that knows its target's type. */
    AYNA_TYPE_DYNAMIC = 1 << 30
};

/** One `meta(key, value)`. The value is a string's contents, or other text as it was written. */
typedef struct ayna_meta {
    const char *key;
    const char *value;
} ayna_meta;

/** The attributes that carry a value. Most declarations have none, and point to no table. */
typedef struct ayna_attributes {
    /** The name in the header, where `name` or `strip_prefix` gave another. */
    const char *source_name;
    const char *const *was;
    size_t was_count;
    const char *widget;
    const ayna_meta *meta;
    size_t meta_count;
    /** A constant of the field's declared type; for any kind of string, the text itself.
     *  On a struct: an object whose members it starts with, in place of a constructor. */
    const void *default_value;
    /** Two constants of the field's declared type: the lowest and highest allowed. */
    const void *range;
    /** A list's length, as C arithmetic over integers and paths of sibling fields, which may end in
     *  a constant index. For a parameter: the name of another, or a number. */
    const char *count;
    /** The path of the sibling that holds a list's capacity. */
    const char *capacity;
    /** On a union field: the path of the sibling that selects its arm. On a union or a C base
     *  type: the path of its own member that selects the arm or the subtype. */
    const char *tag;
    /** The tag values that select this arm or this subtype. */
    const int64_t *when;
    size_t when_count;
    /** An expression like `count`. While it is 0 the field is never read, saved or freed. */
    const char *live_if;
    /** On a callback parameter: the name of the parameter that is passed back to it. */
    const char *user_data;
    /** The type's `version`; 0 if it has none. */
    uint32_t version;
} ayna_attributes;

/** How an integer field is stored, where that is not simply its type. */
typedef struct ayna_packing {
    /** The declared integer type of a field that `as(Type)` shows as an enum or a bool. */
    ayna_type_index stored_as;
    /** A bit-field's width, and its first bit within the byte at the field's offset, counted in
     *  the order in which the target allocates bits. */
    uint8_t bit_width;
    uint8_t bit_offset;
    /** Reads the bit-field through the real compiler, so that the registry can check the position.
     *  It is given the start of the type that lists the field. NULL where it is private. */
    uint64_t (*read_bits)(const void *holder);
} ayna_packing;

typedef struct ayna_field_desc {
    const char *name; /**< Empty for an anonymous member. */
    ayna_type_index type;
    uint32_t offset;
    uint32_t flags;
    const char *doc;
    const ayna_attributes *attributes;
    const ayna_packing *packing;
} ayna_field_desc;

/** A direct base. */
typedef struct ayna_base_desc {
    ayna_type_index type;
    bool is_virtual;
    /** The compiler's own upcast. Without one, the base is at `offset`, which is 0 in C. */
    void *(*cast)(void *derived);
    uint32_t offset;
} ayna_base_desc;

typedef struct ayna_enumerator {
    const char *name;
    int64_t value; /**< An unsigned value keeps its bits. */
    uint32_t flags;
    const char *doc;
    const ayna_attributes *attributes;
} ayna_enumerator;

/** A parameter or a result. */
typedef struct ayna_param_desc {
    const char *name;
    ayna_type_index type; /**< AYNA_TYPE_NONE for a `void` result. */
    uint32_t flags;
    const ayna_attributes *attributes;
} ayna_param_desc;

/** What a thunk is given. The arguments are checked, and of exactly the parameters' types. */
typedef struct ayna_frame {
    void *self;
    void *const *arguments; /**< The address of each value. */
    size_t count;           /**< Those left out have defaults, which the thunk supplies. */
    /** Zeroed storage to construct the result in or, for a reference, to store its address in. */
    void *result;
    void *user; /**< The descriptor's. For a signature: the address of the pointer to call. */
    ayna_error *error; /**< May be NULL. */
} ayna_frame;

/** Makes one call. On failure, such as an exception, it leaves no result. */
typedef ayna_result (*ayna_thunk)(const ayna_frame *frame);

typedef struct ayna_function_desc {
    const char *name;      /**< Qualified, unless it has an owner. */
    ayna_type_index owner; /**< AYNA_TYPE_NONE for a free function. */
    uint32_t flags;
    uint32_t param_count;    /**< Without the object of a method. */
    uint32_t required_count; /**< The rest have defaults. */
    const ayna_param_desc *params;
    ayna_param_desc result;
    /** NULL for a method of an interface that types implement without deriving from it. */
    ayna_thunk thunk;
    void *user;
    /** From `owned(free_fn)`: frees a pointer that the function returned. */
    void (*release)(void *pointer);
    /** For a function that a plain pointer can hold: its address, and that pointer's type name. */
    void (*address)(void);
    const char *pointer_type;
    const char *doc;
    const ayna_attributes *attributes;
} ayna_function_desc;

/** How to reach inside a container. Its kind says which member is set. */
typedef struct ayna_container_ops {
    const ayna_string_ops *string;
    const ayna_list_ops *list;
    const ayna_block_ops *block;
    const ayna_map_ops *map;
    const ayna_choice_ops *choice;
    const ayna_pointer_ops *pointer; /**< NULL for a raw pointer. */
    /** The source of owned storage. NULL is `malloc` and `free`. */
    const ayna_heap_ops *heap;
    /** Exchanges two containers without copying their elements. NULL exchanges their bytes. */
    void (*swap)(void *a, void *b);
} ayna_container_ops;

/** A type. Its name is its identity, so the name of a raw pointer includes its storage:
 *
 *      Enemy *           a link            owned Enemy *      borrowed Enemy *
 *      Vec3[]            pointer + count   owned Vec3[]
 *      Vec3[4]           fixed array       Vec3[..4]          its used part
 *      ayna_array<Vec3>  AYNA_ARRAY        char[16]           a string
 *
 *  Storage from C++'s `new` is spelled `new` in place of `owned`. */
typedef struct ayna_type_desc {
    const char *name;
    ayna_kind kind;
    ayna_storage storage;
    uint32_t flags;
    uint32_t size;
    uint32_t align;
    /** A container's element, a map's value, a pointer's target, an enum's underlying integer, or
     *  what a struct refers to: the target of a `handle`, the argument of an `instance`. */
    ayna_type_index element;
    /** The key of a map. A set has only an element. */
    ayna_type_index key;
    /** The length of a fixed array or of inline storage. */
    uint32_t length;
    uint32_t field_count;
    uint32_t base_count;
    uint32_t enumerator_count;
    uint32_t alternative_count;
    const ayna_field_desc *fields; /**< Its own, in declaration order. */
    const ayna_base_desc *bases;
    const ayna_enumerator *enumerators;
    const ayna_type_index *alternatives; /**< A variant's. */
    const char *doc;
    const ayna_attributes *attributes;
    const ayna_hooks *hooks;
    const ayna_class_ops *class_ops;
    const ayna_container_ops *container;
    /** The type that stands for this one in files, through the hooks `save` and `load`. */
    ayna_type_index saved_as;
    uint32_t interface_count;
    /** Interfaces that it implements without deriving from them, by methods of the same names. */
    const ayna_type_index *interfaces;
    /** For a function pointer, which is opaque: how to call it. */
    const ayna_function_desc *signature;
    /** For a copy that borrows text and functions from another module: that module, which is added
     *  to a registry before this one and removed after it. */
    const struct ayna_module *origin;
} ayna_type_desc;

/** What one run of `ayna gen` describes. `--module game` defines `game_module()`, returning it. */
typedef struct ayna_module {
    uint32_t table_version; /**< AYNA_TABLE_VERSION when it was compiled. Always first. */
    uint32_t type_count;
    const char *name;
    const ayna_type_desc *types;
    const ayna_function_desc *functions;
    uint32_t function_count;
} ayna_module;

AYNA_END_C

#endif

/* References by path, to assets and to types. */
#include "core/context.h"
#include <ayna/registry.h>

#include "engine/reference.h"

void ayna_set_resolver(const ayna_resolver *resolver) {
    ayna_context_get()->resolver = resolver ? *resolver : (ayna_resolver){0};
}

static ayna_result assign(ayna_soft *soft, const ayna_type *type, const char *path, size_t length,
                          ayna_error *error) {
    if (memchr(path, '\0', length))
        return ayna_fail(error, AYNA_BAD_DATA, "a path cannot have a zero byte in it");
    if (!ayna_name_assign(&soft->path, path, length))
        return ayna_fail_memory(error);
    soft->type = length ? type : NULL;
    return AYNA_OK;
}

ayna_result ayna_soft_set(ayna_soft *soft, const ayna_type *type, const char *path,
                          ayna_error *error) {
    if (!type)
        return ayna_fail_no_type(error);
    return assign(soft, type, path ? path : "", path ? strlen(path) : 0, error);
}

ayna_result ayna_soft_save(const void *soft, void *saved, const ayna_hook_context *context) {
    return ayna_string_set(saved, ayna_name_text(((const ayna_soft *)soft)->path))
               ? AYNA_OK
               : ayna_fail_memory(context->error);
}

ayna_result ayna_soft_load(void *soft, const void *saved, const ayna_hook_context *context) {
    return assign(soft, context->type->element, ayna_string_text(saved), ayna_string_length(saved),
                  context->error);
}

/* The resolver need not fill the error when it fails. */
static void expect_failure(const ayna_soft *soft, bool has_loader, ayna_error *error) {
    ayna_error_set(error, AYNA_NOT_FOUND,
                   has_loader ? "the resolver could not load '%s'"
                              : "'%s' is not loaded, and no resolver can load it; see "
                                "ayna_set_resolver",
                   ayna_name_text(soft->path));
}

static ayna_result pass_failure(ayna_result result, const ayna_error *cause, ayna_error *error) {
    result = result == AYNA_OK ? AYNA_NOT_FOUND : result;
    if (error) {
        *error = *cause;
        error->code = result;
    }
    return result;
}

static ayna_result about_path(ayna_result result, const ayna_soft *soft, ayna_error *error) {
    if (result != AYNA_OK)
        ayna_error_append(error, ", for '%s'", ayna_name_text(soft->path));
    return result;
}

static ayna_ref find_asset(const ayna_soft *soft) {
    const ayna_resolver *resolver = &ayna_context_get()->resolver;
    return soft->type && resolver->find ? resolver->find(resolver->user, soft->path)
                                        : (ayna_ref){0};
}

static ayna_result load_asset(const ayna_soft *soft, ayna_ref *asset, ayna_error *error) {
    const ayna_resolver *resolver = &ayna_context_get()->resolver;
    ayna_error cause;
    expect_failure(soft, resolver->load, &cause);
    ayna_result result = resolver->load
                             ? resolver->load(resolver->user, soft->path, soft->type, asset, &cause)
                             : AYNA_NOT_FOUND;
    return result == AYNA_OK && asset->data ? AYNA_OK : pass_failure(result, &cause, error);
}

void *ayna_soft_get(const void *soft) {
    return ayna_part_of(find_asset(soft), ((const ayna_soft *)soft)->type);
}

ayna_result ayna_soft_resolve(const ayna_soft *soft, ayna_ref *out, ayna_error *error) {
    /* Loading may move or destroy the reference's holder. */
    const ayna_soft wanted = *soft;
    if (!wanted.type)
        return ayna_fail_null(error);
    ayna_ref asset = find_asset(&wanted);
    if (!asset.data)
        AYNA_TRY(load_asset(&wanted, &asset, error));
    AYNA_TRY(about_path(ayna_view_as(asset, wanted.type, &asset, error), &wanted, error));
    return about_path(ayna_ref_cast(asset, wanted.type, out, error), &wanted, error);
}

void *ayna_soft_require(const ayna_soft *soft, ayna_error *error) {
    ayna_ref asset;
    return ayna_soft_resolve(soft, &asset, error) == AYNA_OK ? asset.data : NULL;
}

static const ayna_type *find_type(const ayna_soft *soft) {
    const ayna_resolver *resolver = &ayna_context_get()->resolver;
    const ayna_type *type =
        resolver->find_type ? resolver->find_type(resolver->user, soft->path) : NULL;
    return type && ayna_is_loaded(type)
               ? type
               : ayna_registry_find(soft->type->registry, ayna_name_text(soft->path));
}

static ayna_result load_type(const ayna_soft *soft, const ayna_type **type, ayna_error *error) {
    const ayna_resolver *resolver = &ayna_context_get()->resolver;
    ayna_error cause;
    expect_failure(soft, resolver->load_type, &cause);
    ayna_result result = resolver->load_type ? resolver->load_type(resolver->user, soft->path,
                                                                   soft->type, type, &cause)
                                             : AYNA_NOT_FOUND;
    return result == AYNA_OK && *type ? AYNA_OK : pass_failure(result, &cause, error);
}

const ayna_type *ayna_soft_type_get(const ayna_soft *soft) {
    const ayna_type *type = soft->type ? find_type(soft) : NULL;
    return type && ayna_check_conforms(type, soft->type, NULL) == AYNA_OK ? type : NULL;
}

ayna_result ayna_soft_type_resolve(const ayna_soft *soft, const ayna_type **out,
                                   ayna_error *error) {
    const ayna_soft wanted = *soft;
    if (!wanted.type)
        return ayna_fail_null(error);
    const ayna_type *type = find_type(&wanted);
    if (!type)
        AYNA_TRY(load_type(&wanted, &type, error));
    AYNA_TRY(about_path(ayna_check_conforms(type, wanted.type, error), &wanted, error));
    *out = type;
    return AYNA_OK;
}

const ayna_type *ayna_soft_type_require(const ayna_soft *soft, ayna_error *error) {
    const ayna_type *type = NULL;
    return ayna_soft_type_resolve(soft, &type, error) == AYNA_OK ? type : NULL;
}

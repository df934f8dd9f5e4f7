/** Versions and linkage, shared by every public header. */
#ifndef AYNA_API_H
#define AYNA_API_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define AYNA_VERSION_MAJOR 0
#define AYNA_VERSION_MINOR 1
#define AYNA_VERSION_PATCH 0
#define AYNA_VERSION "0.1.0"

/** Changes when two copies of the runtime can no longer share a context or a registry. */
#define AYNA_ABI_VERSION 1

#if defined(AYNA_SHARED) && defined(_WIN32) && defined(AYNA_BUILDING)
#define AYNA_API __declspec(dllexport)
#elif defined(AYNA_SHARED) && defined(_WIN32)
#define AYNA_API __declspec(dllimport)
#elif defined(AYNA_SHARED)
#define AYNA_API __attribute__((visibility("default")))
#else
#define AYNA_API
#endif

/** Exports a module's entry point from a shared library, even under hidden visibility. */
#if defined(_WIN32)
#define AYNA_EXPORT __declspec(dllexport)
#else
#define AYNA_EXPORT __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
#define AYNA_BEGIN_C extern "C" {
#define AYNA_END_C }
#else
#define AYNA_BEGIN_C
#define AYNA_END_C
#endif

/** A set of types, created and owned by the caller. */
typedef struct ayna_registry ayna_registry;
/** The registry's record of a type. The pointer is its identity until the registry is destroyed. */
typedef struct ayna_type ayna_type;
/** A data member, as seen from one type. The pointer is safe to keep as long as the registry. */
typedef struct ayna_field ayna_field;
/** One overload of a function. The pointer is safe to keep as long as the registry. */
typedef struct ayna_function ayna_function;

#endif

/* What surrounds every edit by path: properties on the way, and `after_change` afterwards. */
#ifndef AYNA_OBJECT_PROPERTY_H
#define AYNA_OBJECT_PROPERTY_H

#include "object/place.h"

/* An edit that knows only fields. */
typedef ayna_result (*ayna_edit_fn)(ayna_ref root, const char *path, const void *request,
                                    ayna_error *error);

/* Where the path passes through a property, edits a copy of its value and sets that. */
ayna_result ayna_edit(ayna_ref root, const char *path, ayna_edit_fn edit, const void *request,
                      ayna_error *error);

/* Runs the `after_change` of an object and of its bases that have `field`, which may be NULL. */
void ayna_notify(ayna_place object, const ayna_field *field);

#endif

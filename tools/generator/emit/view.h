/* The data that templates see, and Mustache itself, which is C++. */
#ifndef AYNA_GENERATOR_VIEW_H
#define AYNA_GENERATOR_VIEW_H

#include <ayna/api.h>

AYNA_BEGIN_C

/* An object: named texts, flags, and lists of objects. */
typedef struct view view;

view *view_create(void);
void view_destroy(view *object);

/* NULL sets false, so that a template does not find the name in an outer object instead. */
void view_text(view *object, const char *name, const char *text);
void view_flag(view *object, const char *name, bool value);

/* Sets an empty list, with room for `count` items. */
void view_list(view *object, const char *name, size_t count);

/* A new object at the end of a list, which is made if need be. It has `first` and `last` set, and
 * lasts until the next is appended there. */
view *view_append(view *object, const char *name);

/* Renders without escaping. Gives the text, or on failure the reason, for `g_free`. */
bool view_render(const view *object, const char *mustache, char **text);

AYNA_END_C

#endif

/** All of the runtime's C interface. */
#ifndef AYNA_AYNA_H
#define AYNA_AYNA_H

#include <ayna/access.h>
#include <ayna/annotate.h>
#include <ayna/any.h>
#include <ayna/array.h>
#include <ayna/builder.h>
#include <ayna/delegate.h>
#include <ayna/document.h>
#include <ayna/error.h>
#include <ayna/function.h>
#include <ayna/handle.h>
#include <ayna/json.h>
#include <ayna/localized.h>
#include <ayna/map.h>
#include <ayna/memory.h>
#include <ayna/modify.h>
#include <ayna/name.h>
#include <ayna/object.h>
#include <ayna/optional.h>
#include <ayna/patch.h>
#include <ayna/phase.h>
#include <ayna/ref.h>
#include <ayna/reference.h>
#include <ayna/registry.h>
#include <ayna/schema.h>
#include <ayna/string.h>
#include <ayna/syntax.h>
#include <ayna/text.h>
#include <ayna/type.h>
#include <ayna/value.h>

#endif

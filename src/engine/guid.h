/* GUIDs, as the references use them. */
#ifndef AYNA_ENGINE_GUID_H
#define AYNA_ENGINE_GUID_H

#include <ayna/handle.h>

/* A handle to the object that has this GUID or, if none does, to the next that is given it. */
ayna_result ayna_guid_await(ayna_guid guid, ayna_handle *handle, ayna_error *error);

#endif

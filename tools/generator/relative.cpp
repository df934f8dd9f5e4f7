#include "generator/relative.h"

#include <filesystem>

#include <glib.h>

char *relative_path(const char *path, const char *folder) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    return g_strdup(
        fs::proximate(fs::u8path(path), fs::u8path(folder), ignored).generic_u8string().c_str());
}

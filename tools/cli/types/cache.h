/* The user's cache of compiled types: a folder for each way of calling the compiler. */
#ifndef AYNA_CLI_CACHE_H
#define AYNA_CLI_CACHE_H

#include "cli/support/command.h"

/* While an entry is open, no other run of the command can open or remove it. */
typedef struct cli_cache_entry {
    const char *folder; /* Absolute, without symbolic links. */
    int lock;
} cli_cache_entry;

/* Opens the entry for `key`, making it if it is new, and waiting while another run has it. */
cli_status cli_cache_open(cli_list key, cli_cache_entry *entry);
void cli_cache_close(const cli_cache_entry *entry);

const char *cli_cache_path(const cli_cache_entry *entry, const char *name);

/* Removes what an earlier build left in the entry. */
void cli_cache_clear(const cli_cache_entry *entry);

/* Removes the other entries that have not been opened for a month. */
void cli_cache_prune(const cli_cache_entry *entry);

#endif

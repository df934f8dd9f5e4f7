/* A mutex that is not recursive. */
#ifndef AYNA_PLATFORM_LOCK_H
#define AYNA_PLATFORM_LOCK_H

#ifdef _WIN32
typedef struct ayna_lock {
    void *srw;
} ayna_lock;
#else
#include <pthread.h>
typedef pthread_mutex_t ayna_lock;
#endif

void ayna_lock_init(ayna_lock *lock);
void ayna_lock_fini(ayna_lock *lock);
void ayna_lock_acquire(ayna_lock *lock);
void ayna_lock_release(ayna_lock *lock);

#endif

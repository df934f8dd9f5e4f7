#include "platform/lock.h"

#ifdef _WIN32
#include <windows.h>

void ayna_lock_init(ayna_lock *lock) {
    InitializeSRWLock((SRWLOCK *)lock);
}
void ayna_lock_fini(ayna_lock *lock) {
    (void)lock;
}
void ayna_lock_acquire(ayna_lock *lock) {
    AcquireSRWLockExclusive((SRWLOCK *)lock);
}
void ayna_lock_release(ayna_lock *lock) {
    ReleaseSRWLockExclusive((SRWLOCK *)lock);
}

#else

void ayna_lock_init(ayna_lock *lock) {
    pthread_mutex_init(lock, NULL);
}
void ayna_lock_fini(ayna_lock *lock) {
    pthread_mutex_destroy(lock);
}
void ayna_lock_acquire(ayna_lock *lock) {
    pthread_mutex_lock(lock);
}
void ayna_lock_release(ayna_lock *lock) {
    pthread_mutex_unlock(lock);
}

#endif

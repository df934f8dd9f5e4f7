/* Elements that occur once in each list anchor the rest, as in Bram Cohen's patience diff. Between
 * anchors, a table finds the pairs that have most in common. */
#include "edit/align.h"

#include <stdlib.h>
#include <string.h>

#include "core/arena.h"

/* A gap with more pairs than this is matched by position. */
enum { MOST_CELLS = 1 << 14 };

enum { NEARBY = 8, LONG_RUN = 16 };

typedef struct gap {
    size_t a, a_end, b, b_end;
} gap;

typedef struct element {
    uint64_t hash;
    size_t index;
    size_t twin; /* 1 + the index of its only equal, if each list has just one; else 0. */
    bool is_b;
} element;

typedef struct work {
    ayna_aligner *lists;
    ayna_runs *runs;
    ayna_arena arena;
    gap whole;
    element *a, *b; /* Those in `whole`. */
} work;

static bool add(work *w, ayna_run run) {
    if (w->runs->count) {
        ayna_run *last = &w->runs->data[w->runs->count - 1];
        if (last->a + last->count == run.a && last->b + last->count == run.b &&
            last->is_same == run.is_same) {
            last->count += run.count;
            return true;
        }
    }
    return run.count == 0 || AYNA_ARRAY_PUSH(w->runs, run);
}

static element *in_a(const work *w, size_t index) {
    return &w->a[index - w->whole.a];
}

static element *in_b(const work *w, size_t index) {
    return &w->b[index - w->whole.b];
}

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

/* An element that has a twin elsewhere has moved, and is not an edit of another. */
static uint32_t score(work *w, size_t a, size_t b) {
    if (in_a(w, a)->hash == in_b(w, b)->hash)
        return 1 << 16;
    return in_a(w, a)->twin || in_b(w, b)->twin ? 0 : w->lists->likeness(w->lists, a, b);
}

static bool match_by_table(work *w, gap g) {
    size_t rows = g.a_end - g.a;
    size_t width = g.b_end - g.b + 1;
    ayna_arena mark = w->arena;
    uint32_t *best = AYNA_ARENA_NEW(&w->arena, uint32_t, (rows + 1) * width);
    uint32_t *paired = AYNA_ARENA_NEW(&w->arena, uint32_t, rows *width);
    bool has_room = best && paired;
    if (has_room)
        memset(best, 0, (rows + 1) * width * sizeof *best);
    for (size_t i = rows; has_room && i-- > 0;) {
        for (size_t j = width - 1; j-- > 0;) {
            size_t cell = i * width + j;
            uint32_t gain = score(w, g.a + i, g.b + j);
            paired[cell] = gain ? gain + best[cell + width + 1] : 0;
            best[cell] = best[cell + 1] > best[cell + width] ? best[cell + 1] : best[cell + width];
            best[cell] = paired[cell] > best[cell] ? paired[cell] : best[cell];
        }
    }
    for (size_t i = 0, j = 0; has_room && i < rows && j < width - 1;) {
        size_t cell = i * width + j;
        if (paired[cell] && paired[cell] == best[cell])
            has_room = add(w, (ayna_run){g.a + i++, g.b + j++, 1, false});
        else if (best[cell] == best[cell + width])
            i++;
        else
            j++;
    }
    ayna_arena_rewind(&w->arena, &mark);
    return has_room;
}

static bool match_by_position(work *w, gap g) {
    for (; g.a < g.a_end && g.b < g.b_end; g.a++, g.b++)
        if (score(w, g.a, g.b) && !add(w, (ayna_run){g.a, g.b, 1, false}))
            return false;
    return true;
}

static bool match_gap(work *w, gap g) {
    size_t most = smaller(g.a_end - g.a, g.b_end - g.b);
    size_t head = 0;
    size_t tail = 0;
    while (head < most && in_a(w, g.a + head)->hash == in_b(w, g.b + head)->hash)
        head++;
    while (head + tail < most &&
           in_a(w, g.a_end - 1 - tail)->hash == in_b(w, g.b_end - 1 - tail)->hash)
        tail++;
    gap rest = {g.a + head, g.a_end - tail, g.b + head, g.b_end - tail};
    bool is_small = head + tail < most && rest.a_end - rest.a <= MOST_CELLS / (rest.b_end - rest.b);
    return add(w, (ayna_run){g.a, g.b, head, false}) &&
           (is_small ? match_by_table(w, rest) : match_by_position(w, rest)) &&
           add(w, (ayna_run){rest.a_end, rest.b_end, tail, false});
}

static int by_hash(const void *left, const void *right) {
    const element *a = left;
    const element *b = right;
    return a->hash != b->hash ? (a->hash > b->hash) - (a->hash < b->hash) : a->is_b - b->is_b;
}

static bool find_twins(work *w) {
    size_t a_count = w->whole.a_end - w->whole.a;
    size_t count = a_count + w->whole.b_end - w->whole.b;
    element *sorted = AYNA_ARENA_NEW(&w->arena, element, count);
    w->a = AYNA_ARENA_NEW(&w->arena, element, count);
    if (!sorted || !w->a)
        return false;
    w->b = w->a + a_count;
    for (size_t i = 0; i < count; i++) {
        bool is_b = i >= a_count;
        size_t index = is_b ? w->whole.b + i - a_count : w->whole.a + i;
        sorted[i] = w->a[i] = (element){w->lists->hash(w->lists, is_b, index), index, 0, is_b};
    }
    qsort(sorted, count, sizeof *sorted, by_hash);
    for (size_t i = 0, end = 0; i < count; i = end) {
        while (end < count && sorted[end].hash == sorted[i].hash)
            end++;
        if (end == i + 2 && !sorted[i].is_b && sorted[i + 1].is_b) {
            in_a(w, sorted[i].index)->twin = sorted[i + 1].index + 1;
            in_b(w, sorted[i + 1].index)->twin = sorted[i].index + 1;
        }
    }
    return true;
}

/* The anchors are the longest series of twins that is in order in both lists. It is found from the
 * back, so that each leads to the next. */
static bool match_by_anchors(work *w) {
    size_t count = w->whole.a_end - w->whole.a;
    size_t *heads = AYNA_ARENA_NEW(&w->arena, size_t, count);
    size_t *next = AYNA_ARENA_NEW(&w->arena, size_t, count);
    if (!heads || !next || !find_twins(w))
        return false;
    size_t length = 0;
    for (size_t i = count; i-- > 0;) {
        if (!w->a[i].twin)
            continue;
        size_t low = 0;
        for (size_t high = length; low < high;) {
            size_t middle = low + (high - low) / 2;
            if (w->a[heads[middle]].twin > w->a[i].twin)
                low = middle + 1;
            else
                high = middle;
        }
        next[i] = low ? heads[low - 1] : SIZE_MAX;
        heads[low] = i;
        length += low == length;
    }
    gap rest = w->whole;
    for (size_t i = length ? heads[length - 1] : SIZE_MAX; i != SIZE_MAX; i = next[i]) {
        ayna_run anchor = {w->a[i].index, w->a[i].twin - 1, 1, false};
        if (!match_gap(w, (gap){rest.a, anchor.a, rest.b, anchor.b}) || !add(w, anchor))
            return false;
        rest.a = anchor.a + 1;
        rest.b = anchor.b + 1;
    }
    return match_gap(w, rest);
}

static bool match_within(work *w, gap g) {
    w->whole = g;
    return g.a == g.a_end || g.b == g.b_end || match_by_anchors(w);
}

/* Finds where the lists agree again after the difference at the start of `g`: just past it, if they
 * have as many left, or else at a long run nearby. The run's count is 0 if they do not. */
static ayna_run find_agreement(ayna_aligner *lists, gap g) {
    size_t most = smaller(g.a_end - g.a, g.b_end - g.b);
    if (g.a_end - g.a == g.b_end - g.b && most > 1) {
        size_t same = lists->count_same(lists, g.a + 1, g.b + 1, most - 1);
        if (same)
            return (ayna_run){g.a + 1, g.b + 1, same, true};
    }
    for (size_t skipped = 1; skipped <= NEARBY && most > 4 * (size_t)LONG_RUN; skipped++) {
        for (size_t in_a = 0; in_a <= skipped; in_a++) {
            ayna_run run = {g.a + in_a, g.b + skipped - in_a, 0, true};
            run.count =
                lists->count_same(lists, run.a, run.b, smaller(g.a_end - run.a, g.b_end - run.b));
            if (run.count >= LONG_RUN)
                return run;
        }
    }
    return (ayna_run){0};
}

/* Most edits are few and small, and are found without hashing the rest. */
static bool match_head(work *w, gap *g) {
    ayna_run run = {0, 0, w->lists->count_same(w->lists, 0, 0, smaller(g->a_end, g->b_end)), true};
    do {
        gap between = {g->a, run.a, g->b, run.b};
        bool is_lone = run.a == g->a + 1 && run.b == g->b + 1;
        if (!(is_lone ? add(w, (ayna_run){g->a, g->b, 1, false}) : match_within(w, between)) ||
            !add(w, run))
            return false;
        g->a = run.a + run.count;
        g->b = run.b + run.count;
        run = find_agreement(w->lists, *g);
    } while (run.count);
    return true;
}

bool ayna_align(ayna_aligner *lists, ayna_runs *runs) {
    work w = {.lists = lists, .runs = runs};
    gap g = {0, lists->a_count, 0, lists->b_count};
    bool has_room = !lists->count_same || match_head(&w, &g);
    while (lists->count_same && g.a < g.a_end && g.b < g.b_end &&
           lists->count_same(lists, g.a_end - 1, g.b_end - 1, 1)) {
        g.a_end--;
        g.b_end--;
    }
    has_room = has_room && match_within(&w, g) &&
               add(&w, (ayna_run){g.a_end, g.b_end, lists->a_count - g.a_end, true});
    ayna_arena_fini(&w.arena);
    return has_room;
}

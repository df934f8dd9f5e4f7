/* Structs and unions: matching keys to members, and the keys that are Ayna's own. */
#include "core/names.h"
#include "object/choice.h"
#include "text/read/gather.h"
#include "text/read/quick.h"

enum { SEEN_TYPE = 1, SEEN_ID = 2, SEEN_CONTEXT = 4, SEEN_OTHER = 8, SEEN_VERSION = 16 };

/* A record that is being read. Its arrays are on the scratch arena. */
typedef struct record {
    ayna_place place;
    const ayna_text_plan *plan;
    size_t *offsets;         /* For each member: 1 plus the offset of its key, or 0. */
    size_t *positions;       /* If it has controls: where each member's value is. */
    const void **given_arms; /* For each untagged union: the arm that the text gave. */
    uint64_t bits;           /* For the quick path: the members that have an offset. */
    unsigned seen;
    ayna_entries unknown;
} record;

static bool is_tagged(const ayna_text_union *choice, ayna_place holder) {
    ayna_place place = ayna_part_place(&choice->part, holder);
    return ayna_union_tag(place.type, place.field).field;
}

/* Notes that the text gives this arm of a union, and so the arms around that union. */
static ayna_result claim_arm(ayna_reader *r, record *self, const ayna_text_union *choice,
                             const void *arm, const ayna_token *key) {
    for (; choice; arm = choice->part.arm, choice = choice->part.within) {
        const void **given = &self->given_arms[choice - self->plan->unions];
        if (*given && *given != arm && !is_tagged(choice, self->place))
            return ayna_read_fail(r, key->offset, AYNA_BAD_DATA,
                                  "expected only one arm of the union, and '%.*s' is a second",
                                  ayna_quoted(key->length), key->text);
        *given = arm;
    }
    return AYNA_OK;
}

static ayna_result read_union_bytes(ayna_reader *r, record *self, const ayna_text_union *choice,
                                    const ayna_token *key) {
    if (self->given_arms[choice - self->plan->unions] == choice)
        return ayna_read_duplicate(r, key->text, key->length, key->offset);
    AYNA_TRY(claim_arm(r, self, choice, choice, key));
    if (!self->positions)
        return ayna_read_union_bytes(r, self->place, choice);
    self->positions[self->plan->member_count + (size_t)(choice - self->plan->unions)] =
        r->parser.position + 1;
    return ayna_skip_value(r, key);
}

/* Its value is read in any case, so that a file is as valid whether or not it is kept. */
static AYNA_NOINLINE ayna_result read_unknown(ayna_reader *r, record *self, const ayna_token *key) {
    ayna_trail step = {r->trail, AYNA_TRAIL_FIELD, key->text, key->length, NULL};
    (void)ayna_fail_no_field(self->place.type, key->text, key->length, r->error);
    r->trail = &step;
    ayna_read_warn(r, key->offset);
    r->trail = step.outer;

    ayna_store store = r->store;
    r->store = (ayna_store){&r->unknown.arena, true};
    r->is_skipping = r->options.skips_unknown_types;
    ayna_result result = ayna_entries_add(r, &self->unknown, self->place.type, key, step.kind);
    r->is_skipping = false;
    r->store = store;
    return result;
}

static ayna_result keep_unknown(ayna_reader *r, const record *self) {
    ayna_value_map entries = {0};
    ayna_store store = r->store;
    r->store = (ayna_store){&r->unknown.arena, true};
    ayna_result result = ayna_entries_end(r, &self->unknown, &entries, AYNA_OK);
    r->store = store;
    if (result != AYNA_OK || !r->options.unknown_keys || r->is_temporary)
        return result;
    return ayna_unknown_add(&r->unknown, self->place, entries) ? AYNA_OK
                                                               : ayna_fail_memory(r->error);
}

static ayna_result check_type_name(ayna_reader *r, const ayna_type *type) {
    const ayna_type *named = NULL;
    size_t offset = 0;
    AYNA_TRY(ayna_read_type_name(r, type, false, &named, &offset));
    return named == type
               ? AYNA_OK
               : ayna_read_fail(r, offset, AYNA_WRONG_TYPE,
                                "expected a '%s': this place cannot hold its subtype '%s'",
                                type->name, named->name);
}

/* Piccolo's "$context" has all the members, so none may stand beside it. */
static ayna_result see(ayna_reader *r, record *self, unsigned what, const ayna_token *key) {
    if (self->seen & what & ~(unsigned)SEEN_OTHER)
        return ayna_read_duplicate(r, key->text, key->length, key->offset);
    self->seen |= what;
    if ((self->seen & SEEN_CONTEXT) && (self->seen & SEEN_OTHER))
        return ayna_read_fail(r, key->offset, AYNA_BAD_DATA,
                              "expected the members inside \"$context\", not beside it");
    return AYNA_OK;
}

static ayna_result read_other_key(ayna_reader *r, record *self, const ayna_token *key) {
    if (ayna_token_is(key, "$type") || ayna_token_is(key, "$typeName")) {
        AYNA_TRY(see(r, self, SEEN_TYPE, key));
        return check_type_name(r, self->place.type);
    }
    if (ayna_token_is(key, "$id")) {
        AYNA_TRY(see(r, self, SEEN_ID, key));
        return ayna_read_id(r, self->place);
    }
    if (ayna_token_is(key, "$context")) {
        AYNA_TRY(see(r, self, SEEN_CONTEXT, key));
        return ayna_read_value(r, self->place);
    }
    if (ayna_token_is(key, "$ref"))
        return ayna_read_fail(r, key->offset, AYNA_WRONG_TYPE,
                              "expected a '%s' itself here, not a link to one",
                              self->place.type->name);
    AYNA_TRY(see(r, self, SEEN_OTHER, key));
    for (uint32_t i = 0; i < self->plan->version_count; i++) {
        if (ayna_token_is(key, self->plan->versions[i].key)) {
            AYNA_TRY(see(r, self, i < 24 ? (unsigned)SEEN_VERSION << i : 0, key));
            return ayna_skip_value(r, key);
        }
    }
    if (ayna_token_is(key, "$version"))
        return ayna_read_fail(
            r, key->offset, AYNA_UNSUPPORTED,
            "this was saved by a newer program: '%s' has no `version` in this one",
            self->place.type->name);
    for (uint32_t i = 0; i < self->plan->union_count; i++) {
        const ayna_text_union *choice = &self->plan->unions[i];
        if (ayna_token_is(key, choice->bytes_key) && !is_tagged(choice, self->place))
            return read_union_bytes(r, self, choice, key);
    }
    return read_unknown(r, self, key);
}

static AYNA_COLD ayna_result skip_unsaved(ayna_reader *r, const ayna_field *field,
                                          const ayna_token *key) {
    ayna_error_set(r->error, AYNA_READ_ONLY, "'%s' is not loaded, since it is %s", field->name,
                   field->flags & AYNA_FIELD_TRANSIENT ? "`transient`" : "set from its list");
    ayna_read_warn(r, key->offset);
    return ayna_skip_value(r, key);
}

static AYNA_INLINE ayna_result read_member(ayna_reader *r, const record *self, size_t index) {
    const ayna_text_member *member = &self->plan->members[index];
    if (member->part.within || member->is_control || member->part.field->controls)
        return ayna_read_entangled(r, self->place, member, self->offsets[index] - 1);
    ayna_place place = ayna_part_place(&member->part, self->place);

    return ayna_read_step(r, place, AYNA_TRAIL_FIELD, place.field->name, member->name_length);
}

static AYNA_INLINE ayna_result read_key(ayna_reader *r, record *self, const ayna_token *key) {
    const ayna_type *type = self->place.type;
    size_t index = ayna_names_find(type, key->text, key->length);
    if (AYNA_UNLIKELY(index-- == 0)) {
        bool is_own = key->length > 0 && key->text[0] == '$';
        const ayna_field *field = is_own ? NULL : ayna_match_field(type, key);
        if (!field)
            return read_other_key(r, self, key);
        index = (size_t)(field - type->fields);
    }
    const ayna_text_member *member = &self->plan->members[index];
    if (self->offsets[index])
        return ayna_read_duplicate(r, member->part.field->name, member->name_length, key->offset);
    self->offsets[index] = key->offset + 1;
    self->bits |= UINT64_C(1) << index % 64;
    AYNA_TRY(see(r, self, SEEN_OTHER, key));
    if (!member->is_saved)
        return skip_unsaved(r, member->part.field, key);
    if (member->part.within)
        AYNA_TRY(claim_arm(r, self, member->part.within, member->part.arm, key));
    if (!self->positions)
        return read_member(r, self, index);
    self->positions[index] = r->parser.position + 1;
    return ayna_skip_value(r, key);
}

/* Controls come first, each after those that decide whether it is live, and then all else. */
static AYNA_NOINLINE ayna_result read_in_order(ayna_reader *r, const record *self) {
    const ayna_text_plan *plan = self->plan;
    size_t end = r->parser.position;
    for (unsigned round = 0; round <= plan->last_round + 1U; round++) {
        for (uint32_t i = 0; i < plan->member_count; i++) {
            const ayna_text_member *member = &plan->members[i];
            if (!self->positions[i] ||
                round != (member->is_control ? member->round : plan->last_round + 1U))
                continue;
            r->parser.position = self->positions[i] - 1;
            AYNA_TRY(read_member(r, self, i));
        }
    }
    for (uint32_t i = 0; i < plan->union_count; i++) {
        r->parser.position = self->positions[plan->member_count + i];
        if (r->parser.position-- > 0)
            AYNA_TRY(ayna_read_union_bytes(r, self->place, &plan->unions[i]));
    }
    r->parser.position = end;
    return AYNA_OK;
}

static AYNA_INLINE void *take_zeroed(ayna_reader *r, size_t count) {
    void *words = AYNA_ARENA_NEW(&r->scratch, size_t, count);
    return words ? memset(words, 0, count * sizeof(size_t)) : NULL;
}

static void note_quick_members(record *self, uint64_t bits) {
    for (; bits; bits &= bits - 1) {
        self->offsets[ayna_trailing_zeros(bits)] = 1;
        self->seen |= SEEN_OTHER;
    }
}

static ayna_result resume_quickly(ayna_reader *r, record *self, bool *is_closed) {
    ayna_progress progress = {.members = self->bits, .has_started = true};
    AYNA_TRY(ayna_quick_members(r, self->place.type, self->place.data, &progress));
    note_quick_members(self, progress.members & ~self->bits);
    self->bits = progress.members;
    *is_closed = progress.is_closed;
    return AYNA_OK;
}

AYNA_NOINLINE ayna_result ayna_read_rest(ayna_reader *r, ayna_place place, uint32_t done,
                                         ayna_progress progress) {
    _Static_assert(sizeof(size_t) == sizeof(void *), "both kinds of array are taken as words");
    const ayna_text_plan *plan = place.type->text_plan;
    ayna_arena mark = r->scratch;
    record self = {.place = place,
                   .plan = plan,
                   .offsets = take_zeroed(r, plan->member_count),
                   .bits = progress.members,
                   .seen = (done ? SEEN_OTHER : 0U) | (progress.has_type ? SEEN_TYPE : 0U)};
    if (!self.offsets ||
        (plan->union_count && !(self.given_arms = take_zeroed(r, plan->union_count))) ||
        (plan->has_controls &&
         !(self.positions = take_zeroed(r, (size_t)plan->member_count + plan->union_count))))
        return ayna_fail_memory(r->error);
    for (uint32_t i = 0; i < done; i++)
        self.offsets[i] = plan->members[i].is_saved;
    note_quick_members(&self, self.bits);

    ayna_token key;
    for (bool is_first = !progress.has_started, is_closed = false; !is_closed; is_first = false) {
        AYNA_TRY(ayna_next_key(r, is_first, &key));
        if (key.kind == AYNA_TOKEN_END)
            break;
        AYNA_TRY(read_key(r, &self, &key));
        if (ayna_is_quick(r, plan) && !(self.seen & SEEN_CONTEXT))
            AYNA_TRY(resume_quickly(r, &self, &is_closed));
    }
    if (self.positions)
        AYNA_TRY(read_in_order(r, &self));
    if ((plan->has_required || plan->has_controls) && !(self.seen & SEEN_CONTEXT))
        AYNA_TRY(ayna_check_members(r, place, self.offsets, key.offset));
    if (self.unknown.newest)
        AYNA_TRY(keep_unknown(r, &self));
    ayna_scratch_release(&r->scratch, &mark);
    return AYNA_OK;
}

ayna_result ayna_read_members(ayna_reader *r, ayna_place place, uint32_t done) {
    const ayna_text_plan *plan = place.type->text_plan;
    ayna_progress progress = {.has_started = done > 0};
    if (r->named.type == place.type && r->named.start == r->parser.position) {
        progress.has_started = progress.has_type = true;
        r->parser.position = r->named.end;
    }
    r->named.type = NULL;
    if (ayna_is_quick(r, plan)) {
        progress.members = done ? plan->saved_bits & UINT64_MAX >> (64 - done) : 0;
        AYNA_TRY(ayna_quick_members(r, place.type, place.data, &progress));
    }
    return progress.is_closed ? AYNA_OK : ayna_read_rest(r, place, done, progress);
}

ayna_result ayna_read_record(ayna_reader *r, ayna_place place, const ayna_token *token) {
    if (token->kind != AYNA_TOKEN_MAP)
        return ayna_read_expected(r, token, "an object");
    const ayna_text_plan *plan = ayna_text_plan_of(place.type);
    if (!plan)
        return ayna_fail_memory(r->error);
    r->has_after_load |= plan->has_after_load;
    bool was_old = false;
    if (plan->version_count)
        AYNA_TRY(ayna_read_if_old(r, place, token, &was_old));
    if (was_old)
        return AYNA_OK;
    const ayna_script *script = ayna_quick_script(r, place.type, plan, token->offset);
    if (script)
        return ayna_read_script(r, script, place.data, token->offset);
    AYNA_TRY(ayna_read_enter(r, token));
    AYNA_TRY(ayna_read_members(r, place, 0));
    r->depth--;
    return AYNA_OK;
}

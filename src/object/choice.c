#include "object/choice.h"

#include "core/expression.h"
#include "core/number.h"
#include "object/life.h"

bool ayna_when_matches(const ayna_attributes *attributes, uint64_t tag) {
    for (size_t i = 0; attributes && i < attributes->when_count; i++)
        if ((uint64_t)attributes->when[i] == tag)
            return true;
    return false;
}

const ayna_field *ayna_union_arm(const ayna_type *type, uint64_t tag) {
    const ayna_field *otherwise = NULL;
    for (const ayna_field *arm = type->own; arm < type->own + type->own_count; arm++) {
        if (ayna_when_matches(arm->desc->attributes, tag))
            return arm;
        if (arm->flags & AYNA_FIELD_OTHERWISE)
            otherwise = arm;
    }
    return otherwise;
}

bool ayna_field_is_live(const ayna_field *field, const void *data) {
    const ayna_expression *condition = ayna_controls_of(field)->live_if;
    int64_t value = 0;
    return !condition || (ayna_expression_evaluate(condition, data, &value) && value != 0);
}

uint64_t ayna_choice_index(ayna_place choice) {
    if (choice.type->kind == AYNA_KIND_UNION)
        return ayna_sibling_load(ayna_union_tag(choice.type, choice.field), choice.data);
    return ayna_choice_is_raw(choice.type)
               ? *(const unsigned char *)choice.data
               : choice.type->desc->container->choice->index(choice.data);
}

/* In Ayna's own, the value follows one byte: an optional's bool, or a variant's index. */
static void *own_value(ayna_place choice) {
    return (char *)choice.data + choice.type->align;
}

static const ayna_type *alternative(const ayna_type *choice, size_t index) {
    return choice->kind == AYNA_KIND_OPTIONAL ? choice->element : choice->alternatives[index];
}

ayna_place ayna_choice_get(ayna_place choice) {
    const ayna_type *type = choice.type;
    if (type->kind == AYNA_KIND_UNION) {
        const ayna_field *arm = ayna_union_arm(type, ayna_choice_index(choice));
        return arm ? ayna_member_place(arm, choice.data) : (ayna_place){0};
    }
    size_t index = (size_t)ayna_choice_index(choice);
    if (type->kind == AYNA_KIND_OPTIONAL ? index == 0 : index >= type->desc->alternative_count)
        return (ayna_place){0};
    return ayna_place_of(alternative(type, index),
                         ayna_choice_is_raw(type)
                             ? own_value(choice)
                             : type->desc->container->choice->get(choice.data));
}

ayna_result ayna_union_start(ayna_place choice, uint64_t tag, ayna_error *error) {
    ayna_sibling selector = ayna_union_tag(choice.type, choice.field);
    memset(choice.data, 0, choice.type->size);
    ayna_sibling_store(selector, choice.data, tag);
    ayna_place arm = ayna_choice_get(choice);
    ayna_result result = arm.data ? ayna_start_arm(arm, error) : AYNA_OK;
    if (result != AYNA_OK) {
        ayna_strip(arm);
        memset(choice.data, 0, choice.type->size);
    }
    /* The arm's defaults may have covered a tag that is inside the union. */
    ayna_sibling_store(selector, choice.data, tag);
    return result;
}

ayna_result ayna_choice_emplace(ayna_place choice, size_t index, ayna_error *error) {
    const ayna_type *type = alternative(choice.type, index);
    bool is_emptying = choice.type->kind == AYNA_KIND_OPTIONAL && index == 0;
    if (!is_emptying && (ayna_class_of(type)->flags & AYNA_CLASS_NO_DEFAULT))
        return ayna_fail_no_default(type, error);
    ayna_strip(choice);
    if (ayna_choice_is_raw(choice.type)) {
        memset(choice.data, 0, choice.type->size);
        AYNA_TRY(ayna_construct(type, own_value(choice), !is_emptying, error));
        *(unsigned char *)choice.data = (unsigned char)index;
        return AYNA_OK;
    }
    if (!choice.type->desc->container->choice->emplace(choice.data, index))
        return ayna_fail_making(type, error);
    return is_emptying ? AYNA_OK : ayna_adopt(type, ayna_choice_get(choice).data, 1, error);
}

/* `member` is any record in the union's lists, and `through` the union's own field. */
static ayna_result check_arm(const ayna_field *member, char *data, const ayna_field *through,
                             const char *name, ayna_error *error) {
    const ayna_type *type = member->holder;
    ayna_sibling tag = ayna_union_tag(type, through);
    const ayna_field *arm = member->group ? member->group : member;
    if (arm->origin)
        arm = arm->origin;
    if (!tag.field || (member->roles & AYNA_ROLE_UNION_TAG && tag.field == member) ||
        ayna_union_arm(type, ayna_sibling_load(tag, data - member->offset)) == arm)
        return AYNA_OK;
    return ayna_fail(error, AYNA_NOT_FOUND, "'%s' is not the arm that '%s' selects", name,
                     tag.field->name);
}

ayna_result ayna_field_check_live(const ayna_field *field, void *data, const ayna_field *holder,
                                  ayna_error *error) {
    if (field->holder->kind == AYNA_KIND_UNION)
        AYNA_TRY(check_arm(field, data, holder, field->name, error));
    for (const ayna_field *copy = field; copy->origin; copy = copy->origin)
        if (copy->group && copy->group->type->kind == AYNA_KIND_UNION)
            AYNA_TRY(check_arm(copy->origin, data, copy->group, field->name, error));
    return AYNA_OK;
}

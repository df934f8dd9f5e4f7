/* A simulation made through reflected calls alone matches the same direct calls. */
#include <chipmunk/chipmunk.h>

#include "library_chipmunk.ayna.h"
#include "support/fixture.h"

enum { STEPS = 240 };
static const double step_time = 1.0 / 60;

typedef struct outcome {
    cpVect position;
    double angle;
} outcome;

static outcome simulate_directly(void) {
    cpSpace *space = cpSpaceNew();
    cpSpaceSetGravity(space, cpv(0, -100));
    cpShape *ground =
        cpSegmentShapeNew(cpSpaceGetStaticBody(space), cpv(-200, 10), cpv(200, -30), 0);
    cpShapeSetFriction(ground, 1);
    cpSpaceAddShape(space, ground);
    cpBody *body = cpSpaceAddBody(space, cpBodyNew(2, cpMomentForCircle(2, 0, 5, cpv(0, 0))));
    cpBodySetPosition(body, cpvadd(cpv(0, 10), cpv(1, 5)));
    cpShape *ball = cpSpaceAddShape(space, cpCircleShapeNew(body, 5, cpv(0, 0)));
    cpShapeSetFriction(ball, 0.7);
    for (int i = 0; i < STEPS; i++)
        cpSpaceStep(space, step_time);
    outcome result = {cpBodyGetPosition(body), cpBodyGetAngle(body)};
    cpSpaceFree(space);
    cpShapeFree(ball);
    cpShapeFree(ground);
    cpBodyFree(body);
    return result;
}

/* Every result is kept until the end, and then released in the order in which it was made. */
static ayna_any results[STEPS + 64];
static size_t result_count;

static ayna_arg call(const char *name, const ayna_arg *arguments, size_t count) {
    ayna_any *result = &results[result_count++];
    assert_ok(ayna_call_named(registry, name, arguments, count, result, &error));
    return ayna_arg_ref(ayna_any_ref(result));
}

#define CALL(name, ...)                                                                            \
    call(name, (ayna_arg[]){__VA_ARGS__}, sizeof((ayna_arg[]){__VA_ARGS__}) / sizeof(ayna_arg))
#define N(number) ayna_arg_float(number)

static ayna_arg vector(double x, double y) {
    return CALL("cpv", N(x), N(y));
}

static double real_at(const char *path) {
    double value = 0;
    assert_ok(ayna_get_float(ayna_any_ref(&results[result_count - 1]), path, &value, &error));
    return value;
}

static void a_reflected_simulation_matches(void **state) {
    (void)state;
    ayna_arg space = call("cpSpaceNew", NULL, 0);
    CALL("cpSpaceSetGravity", space, vector(0, -100));
    ayna_arg ground = CALL("cpSegmentShapeNew", CALL("cpSpaceGetStaticBody", space),
                           vector(-200, 10), vector(200, -30), N(0));
    CALL("cpShapeSetFriction", ground, ayna_arg_int(1));
    CALL("cpSpaceAddShape", space, ground);
    ayna_arg body =
        CALL("cpBodyNew", N(2), CALL("cpMomentForCircle", N(2), N(0), N(5), vector(0, 0)));
    CALL("cpSpaceAddBody", space, body);
    CALL("cpBodySetPosition", body, CALL("cpvadd", vector(0, 10), vector(1, 5)));
    ayna_arg ball = CALL("cpCircleShapeNew", body, N(5), vector(0, 0));
    CALL("cpSpaceAddShape", space, ball);
    CALL("cpShapeSetFriction", ball, N(0.7));
    for (int i = 0; i < STEPS; i++)
        CALL("cpSpaceStep", space, N(step_time));

    outcome expected = simulate_directly();
    assert_true(expected.position.x > 20 && expected.angle < -1); /* It rolled downhill. */
    CALL("cpBodyGetPosition", body);
    assert_true(real_at("x") == expected.position.x && real_at("y") == expected.position.y);
    CALL("cpShapeGetBody", ball);
    assert_true(real_at("a") == expected.angle);
    assert_fails(
        ayna_call_named(registry, "cpSpaceStep", (ayna_arg[]){body, N(1)}, 2, NULL, &error),
        AYNA_WRONG_TYPE, "'cpSpace *', not a 'cpBody'");
    for (size_t i = 0; i < result_count; i++)
        ayna_any_fini(&results[i]);
}

static void the_whole_interface_is_described(void **state) {
    (void)state;
    size_t count = 0;
    for (const ayna_function *function = NULL;
         (function = ayna_registry_next_function(registry, NULL, function));)
        count++;
    assert_true(count > 400);
    assert_true(ayna_type_is_a(type_named("cpPinJoint"), type_named("cpConstraint")));
}

static int start(void **state) {
    (void)state;
    return fixture_start(library_chipmunk_module());
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reflected_simulation_matches),
        cmocka_unit_test(the_whole_interface_is_described),
    };
    return cmocka_run_group_tests(tests, start, fixture_stop);
}

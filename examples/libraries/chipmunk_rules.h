/* All of Chipmunk2D's functions, with its structs laid open. */
#ifndef EXAMPLES_CHIPMUNK_RULES_H
#define EXAMPLES_CHIPMUNK_RULES_H

#include <chipmunk/chipmunk.h>
#include <chipmunk/chipmunk_structs.h>

#include <ayna/annotate.h>

/* clang-format off */
AYNA_RULE("cp*")
AYNA_RULE("cp*()")
AYNA_RULE("cpMessage()", skip)
AYNA_RULE("cpBool", as(bool))

AYNA_RULE("cp*Shape.shape", base)
AYNA_DEFAULT("cp*Joint.constraint", base)
AYNA_DEFAULT("cp*Spring.constraint", base)
AYNA_RULE("cpSimpleMotor.constraint", base)

AYNA_RULE("cpArray.arr", count(num), capacity(max))
AYNA_RULE("cpArbiter.contacts", count(count))
AYNA_RULE("cpCollisionInfo.arr", count(count))
AYNA_RULE("cpPolyShape.planes", count(count * 2))
AYNA_RULE("cpContactPointSet.points", count(count))

/* A space does not free what was added to it, so each object stays with whoever made it. */
AYNA_RULE("cpSpaceNew()", owned(cpSpaceFree))
AYNA_RULE("cpBodyNew*()", owned(cpBodyFree))
AYNA_RULE("cp*ShapeNew*()", owned(cpShapeFree))
AYNA_RULE("cp*JointNew*()", owned(cpConstraintFree))
AYNA_RULE("cp*SpringNew()", owned(cpConstraintFree))
AYNA_RULE("cpSimpleMotorNew()", owned(cpConstraintFree))
AYNA_RULE("cpSpaceFree().space", consumes)
AYNA_RULE("cpBodyFree().body", consumes)
AYNA_RULE("cpShapeFree().shape", consumes)
AYNA_RULE("cpConstraintFree().constraint", consumes)
AYNA_RULE("cpSpaceAddBody().body", keeps)
AYNA_RULE("cpSpaceAddShape().shape", keeps)
AYNA_RULE("cpSpaceAddConstraint().constraint", keeps)

AYNA_DEFAULT("cp*().verts", count(count))
AYNA_RULE("cpConvexHull().result", count(count))
AYNA_RULE("cpConvexHull().first", out)
AYNA_RULE("cpSpaceEach*().func", user_data(data))
/* clang-format on */

#endif

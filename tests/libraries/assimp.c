/* A scene that assimp imports survives, with its parent links. */
#include <assimp/cimport.h>
#include <assimp/material.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include "library_assimp.ayna.h"
#include "survive.h"

/* Two objects: a textured quad, and a bare triangle. */
static const char model[] = "o quad\nv 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0.25\n"
                            "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nvn 0 0 1\n"
                            "f 1/1/1 2/2/1 3/3/1 4/4/1\n"
                            "o spike\nv 0 0 2\nv 3 0 2\nv 0 3 2\nf 5 6 7\n";

static void an_imported_scene_survives(void **state) {
    (void)state;
    const struct aiScene *imported =
        aiImportFileFromMemory(model, sizeof model - 1, aiProcess_Triangulate, "obj");
    assert_non_null(imported);
    struct aiScene *scene = survivor("aiScene", imported).data;
    aiReleaseImport(imported);

    const struct aiNode *root = scene->mRootNode;
    assert_null(root->mParent);
    assert_int_equal(root->mNumChildren, 2);
    assert_ptr_equal(root->mChildren[0]->mParent, root);
    assert_ptr_equal(root->mChildren[1]->mParent, root);
    assert_string_equal(root->mChildren[1]->mName.data, "spike");

    const struct aiMesh *quad = scene->mMeshes[root->mChildren[0]->mMeshes[0]];
    assert_true(quad->mNumFaces == 2 && quad->mFaces[1].mNumIndices == 3);
    assert_true(quad->mVertices[3].z == 0.25F && quad->mTextureCoords[0][2].y == 1);
    assert_null(quad->mTextureCoords[1]);
    assert_null(scene->mMeshes[1]->mNormals);
    assert_true(scene->mMetaData->mNumProperties > 0);

    /* assimp itself can read the copy. */
    struct aiString name;
    assert_int_equal(aiGetMaterialString(scene->mMaterials[0], AI_MATKEY_NAME, &name), AI_SUCCESS);
    assert_string_equal(name.data, AI_DEFAULT_MATERIAL_NAME);
    ayna_destroy(scene);
}

static int start(void **state) {
    (void)state;
    return fixture_start(library_assimp_module());
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(an_imported_scene_survives)};
    return cmocka_run_group_tests(tests, start, fixture_stop);
}

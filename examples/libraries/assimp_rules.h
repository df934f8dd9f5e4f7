/* assimp's scene, through its C declarations.
 *
 * assimp frees with `delete[]`, so nothing here is `owned`. An imported scene is released by
 * aiReleaseImport, and a copy that Ayna makes keeps all of its parts in its root's storage. */
#ifndef EXAMPLES_ASSIMP_RULES_H
#define EXAMPLES_ASSIMP_RULES_H

#include <stdbool.h>

#include <assimp/scene.h>

#include <ayna/annotate.h>

/* What aiMetadataEntry's `void *` really is. */
typedef union aiMetadataValue {
    AYNA(when(AI_BOOL), borrowed) bool *boolean;
    AYNA(when(AI_INT32), borrowed) int32_t *int32;
    AYNA(when(AI_UINT64), borrowed) uint64_t *uint64;
    AYNA(when(AI_FLOAT), borrowed) float *real;
    AYNA(when(AI_DOUBLE), borrowed) double *wide;
    AYNA(when(AI_AISTRING), borrowed) struct aiString *string;
    AYNA(when(AI_AIVECTOR3D), borrowed) struct aiVector3D *vector;
    AYNA(when(AI_AIMETADATA), borrowed) struct aiMetadata *metadata;
} aiMetadataValue;

/* clang-format off */
AYNA_RULE("aiScene")
AYNA_RULE("aiScene.mRootNode", borrowed)
AYNA_RULE("aiScene.mMeshes", count(mNumMeshes), each(borrowed))
AYNA_RULE("aiScene.mMaterials", count(mNumMaterials), each(borrowed))
AYNA_RULE("aiScene.mAnimations", count(mNumAnimations), each(borrowed))
AYNA_RULE("aiScene.mTextures", count(mNumTextures), each(borrowed))
AYNA_RULE("aiScene.mLights", count(mNumLights), each(borrowed))
AYNA_RULE("aiScene.mCameras", count(mNumCameras), each(borrowed))
AYNA_RULE("aiScene.mSkeletons", count(mNumSkeletons), each(borrowed))
AYNA_RULE("aiScene.mPrivate", skip)
AYNA_DEFAULT("ai*.mMetaData", borrowed)

/* mParent needs no rule: a plain pointer is a link. */
AYNA_RULE("aiNode.mChildren", count(mNumChildren), each(borrowed))
AYNA_RULE("aiNode.mMeshes", count(mNumMeshes))

AYNA_RULE("aiMetadata.mKeys", count(mNumProperties))
AYNA_RULE("aiMetadata.mValues", count(mNumProperties))
AYNA_RULE("aiMetadataEntry.mData", as(aiMetadataValue), tag(mType))

/* Any of a mesh's vertex arrays may be null, whatever their shared count. */
AYNA_DEFAULT("ai*Mesh.mVertices", count(mNumVertices))
AYNA_DEFAULT("ai*Mesh.mNormals", count(mNumVertices))
AYNA_DEFAULT("ai*Mesh.mTangents", count(mNumVertices))
AYNA_DEFAULT("ai*Mesh.mBitangents", count(mNumVertices))
AYNA_DEFAULT("ai*Mesh.mColors", each(count(mNumVertices)))
AYNA_DEFAULT("ai*Mesh.mTextureCoords", each(count(mNumVertices)))
AYNA_RULE("aiMesh.mTextureCoordsNames", count(AI_MAX_NUMBER_OF_TEXTURECOORDS), each(borrowed))
AYNA_RULE("aiMesh.mFaces", count(mNumFaces))
AYNA_RULE("aiMesh.mBones", count(mNumBones), each(borrowed))
AYNA_RULE("aiMesh.mAnimMeshes", count(mNumAnimMeshes), each(borrowed))
AYNA_RULE("aiFace.mIndices", count(mNumIndices))
AYNA_RULE("aiBone.mWeights", count(mNumWeights))
AYNA_RULE("aiSkeleton.mBones", count(mNumBones), each(borrowed))
AYNA_RULE("aiSkeletonBone.mWeights", count(mNumnWeights))

AYNA_RULE("aiMaterial.mProperties", count(mNumProperties), capacity(mNumAllocated), each(borrowed))
AYNA_RULE("aiMaterialProperty.mData", count(mDataLength), bytes)

/* A compressed texture has no height, and its width counts bytes rather than texels. */
AYNA_RULE("aiTexture.pcData", as(uint8_t), count(mHeight ? mWidth * mHeight * 4 : mWidth), bytes)

AYNA_RULE("aiAnimation.mChannels", count(mNumChannels), each(borrowed))
AYNA_RULE("aiAnimation.mMeshChannels", count(mNumMeshChannels), each(borrowed))
AYNA_RULE("aiAnimation.mMorphMeshChannels", count(mNumMorphMeshChannels), each(borrowed))
AYNA_RULE("aiNodeAnim.mPositionKeys", count(mNumPositionKeys))
AYNA_RULE("aiNodeAnim.mRotationKeys", count(mNumRotationKeys))
AYNA_RULE("aiNodeAnim.mScalingKeys", count(mNumScalingKeys))
AYNA_DEFAULT("aiMesh*Anim.mKeys", count(mNumKeys))
AYNA_RULE("aiMeshMorphKey.mValues", count(mNumValuesAndWeights))
AYNA_RULE("aiMeshMorphKey.mWeights", count(mNumValuesAndWeights))
/* clang-format on */

#endif

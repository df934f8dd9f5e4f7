# `minimal` and `cpp` are also projects of their own, to copy as a start.
foreach(example minimal cpp dungeon ecs format)
  add_subdirectory(${example})
  ayna_strict(${example}_example)
endforeach()

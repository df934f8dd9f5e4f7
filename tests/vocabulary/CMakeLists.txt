ayna_test(vocabulary vocabulary.c HEADERS marked.h)
ayna_test(vocabulary_maps maps.c HEADERS maps.h)

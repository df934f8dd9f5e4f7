ayna_test(text_rules rules.c HEADERS kinds.h)

add_executable(format_example main.c braces.c)
target_link_libraries(format_example PRIVATE ayna::ayna)
ayna_reflect(format_example MODULE shop HEADERS shop.h)

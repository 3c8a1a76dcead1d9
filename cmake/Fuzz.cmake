# The libFuzzer programs, which tools/fuzz.mjs builds and runs. They need clang and HITLAB_SANITIZE.

# Comparisons of doubles are not traced anyway. Loads are what tests/fuzz/steps.cpp counts.
target_compile_options(hitlab PRIVATE
  -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp -fsanitize-coverage=trace-loads)

add_library(fuzz-steps OBJECT tests/fuzz/steps.cpp)
target_link_libraries(fuzz-steps PRIVATE hitlab::hitlab)
target_compile_options(fuzz-steps PRIVATE -O2)
# The fuzzers also reach the calls that only the page makes.
target_include_directories(fuzz-steps PUBLIC cpp/src)

file(GLOB fuzzer_sources CONFIGURE_DEPENDS tests/fuzz/*_fuzzer.cpp)
foreach(source ${fuzzer_sources})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  hitlab_compile_options(${name})
  target_link_libraries(${name} PRIVATE hitlab::hitlab fuzz-steps)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
endforeach()

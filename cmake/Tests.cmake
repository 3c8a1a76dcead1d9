find_package(Catch2 3 QUIET)
if(NOT Catch2_FOUND)
  if(NOT HITLAB_FETCH_CATCH2)
    message(FATAL_ERROR
      "Catch2 3 was not found. Install it, or set HITLAB_FETCH_CATCH2=ON or HITLAB_BUILD_TESTS=OFF.")
  endif()
  message(STATUS "Catch2 3 is not installed, so it is being downloaded")
  include(FetchContent)
  FetchContent_Declare(Catch2
    GIT_REPOSITORY https://github.com/catchorg/Catch2.git
    GIT_TAG v3.8.1
    GIT_SHALLOW TRUE)
  FetchContent_MakeAvailable(Catch2)
  target_compile_features(Catch2 PUBLIC cxx_std_20)
endif()

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS tests/cpp/*.cpp)
add_executable(hitlab-tests ${test_sources})
hitlab_compile_options(hitlab-tests)
target_include_directories(hitlab-tests PRIVATE cpp/src)
target_link_libraries(hitlab-tests PRIVATE hitlab::hitlab Catch2::Catch2WithMain)
# Parsing these again for each file would take about a third of the build.
set(standard_headers <algorithm> <array> <cmath> <functional> <optional> <span> <string> <vector>)
target_precompile_headers(hitlab PRIVATE ${standard_headers})
target_precompile_headers(hitlab-tests PRIVATE ${standard_headers} <catch2/catch_test_macros.hpp>)
add_test(NAME hitlab-tests COMMAND hitlab-tests WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

# Built when the web tests ask for it, to compare this build with the WASM one.
add_executable(hitlab-answers EXCLUDE_FROM_ALL tests/native/answers.cpp)
hitlab_compile_options(hitlab-answers)
target_link_libraries(hitlab-answers PRIVATE hitlab::hitlab)

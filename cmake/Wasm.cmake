# The two Emscripten programs. tools/steps/wasm.mjs turns their output into build/generated.

# conda-forge pairs Emscripten with a Binaryen that works but is not the version it expects.
set(common_options -msimd128 -fno-exceptions -fno-rtti -Wno-version-check)
set(shared_options ${common_options} -flto)
# Our code is still optimised whole. With -flto here too, a first build would remake the system libraries for it.
set(shared_link_options ${common_options} -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB
  -sAUTO_NATIVE_LIBRARIES=0)
target_compile_options(hitlab PRIVATE ${shared_options} -Oz)
# Everything is compiled for size but the inner loops. A function keeps its level through the link.
file(GLOB kernel_sources CONFIGURE_DEPENDS cpp/src/kernels/*.cpp)
set_source_files_properties(
  ${kernel_sources}
  cpp/src/flight/stepper.cpp
  cpp/src/weapon/hit_counts.cpp
  PROPERTIES COMPILE_OPTIONS "-O3;-fno-unroll-loops")
set_source_files_properties(
  cpp/src/explosion/damage_map.cpp
  cpp/src/aim/aim.cpp
  cpp/src/aim/aim_batch.cpp
  cpp/src/aim/aim_problem.cpp
  cpp/src/aim/condition.cpp
  cpp/src/aim/flight_time.cpp
  cpp/src/aim/launch_finder.cpp
  cpp/src/aim/solve.cpp
  cpp/src/aim/still_target.cpp
  cpp/src/aim/warnings.cpp
  cpp/src/flight/aim_rule.cpp
  cpp/src/flight/flight_law.cpp
  cpp/src/flight/flight_rule.cpp
  cpp/src/flight/path.cpp
  cpp/src/flight/recording.cpp
  cpp/src/flight/turning_times.cpp
  cpp/src/scene/raycast.cpp
  cpp/src/scene/sweep.cpp
  cpp/src/weapon/chart_line.cpp
  cpp/src/weapon/expected_chart.cpp
  cpp/src/weapon/expected_time.cpp
  cpp/src/weapon/leaders.cpp
  cpp/src/weapon/survival.cpp
  cpp/wasm/bind_packed_aim.cpp
  PROPERTIES COMPILE_OPTIONS -Os)

# Every folder's calls.hpp, gathered, so that a new folder needs no line here.
file(GLOB call_folders RELATIVE ${PROJECT_SOURCE_DIR}/cpp/src CONFIGURE_DEPENDS cpp/src/*/calls.hpp)
list(TRANSFORM call_folders REPLACE "/calls.hpp" "")
list(TRANSFORM call_folders REPLACE "(.+)" "#include \"\\1/calls.hpp\"\n" OUTPUT_VARIABLE call_includes)
list(TRANSFORM call_folders REPLACE "(.+)" "hitlab::\\1_calls::kCalls" OUTPUT_VARIABLE call_lists)
list(JOIN call_includes "" call_includes)
list(JOIN call_lists ", " call_lists)
file(CONFIGURE OUTPUT include/all_calls.hpp CONTENT
  "#pragma once\n${call_includes}inline constexpr auto kAllCalls = std::tuple_cat(${call_lists});\n")

file(GLOB_RECURSE binding_sources CONFIGURE_DEPENDS cpp/wasm/*.cpp)
add_executable(hitlab-wasm ${binding_sources})
hitlab_compile_options(hitlab-wasm)
target_include_directories(hitlab-wasm PRIVATE cpp/src ${PROJECT_BINARY_DIR}/include)
target_link_libraries(hitlab-wasm PRIVATE hitlab::hitlab embind)
target_compile_definitions(hitlab-wasm PRIVATE EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
target_compile_options(hitlab-wasm PRIVATE ${shared_options} -Oz)
target_link_options(hitlab-wasm PRIVATE
  ${shared_link_options} -Oz
  -sMODULARIZE -sEXPORT_ES6 -sINCOMING_MODULE_JS_API=wasmBinary,locateFile -sFILESYSTEM=0 -sMAXIMUM_MEMORY=2GB
  # Handed its WASM, the web loader also runs in Node and workers, and imports nothing of Node's.
  -sENVIRONMENT=web
  # No eval, for pages with a content security policy.
  -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT
  --emit-tsd=hitlab-wasm.d.ts)

file(GLOB_RECURSE schema_sources CONFIGURE_DEPENDS cpp/schema/*.cpp)
add_executable(hitlab-schema ${schema_sources})
hitlab_compile_options(hitlab-schema)
target_include_directories(hitlab-schema PRIVATE cpp/src ${PROJECT_BINARY_DIR}/include)
target_link_libraries(hitlab-schema PRIVATE hitlab::hitlab)
# It runs once a build, so only the time to build it matters.
target_compile_options(hitlab-schema PRIVATE ${shared_options} -O1)
target_link_options(hitlab-schema PRIVATE ${shared_link_options} -O1 -sENVIRONMENT=node -sEXIT_RUNTIME)
set_target_properties(hitlab-schema PROPERTIES SUFFIX .cjs)

# One link at a time: on a first build the second would wait for the system libraries and warn of a deadlock.
set_property(GLOBAL APPEND PROPERTY JOB_POOLS emscripten_link=1)
set_target_properties(hitlab-wasm hitlab-schema PROPERTIES JOB_POOL_LINK emscripten_link)

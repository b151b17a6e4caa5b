cmake_minimum_required(VERSION 4.4)
project(lifereel VERSION 0.3.0 LANGUAGES CXX
  DESCRIPTION "Pictures and videos of the Game of Life, from YAML scenes")

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
  message(FATAL_ERROR "lifereel needs GCC 16, not ${CMAKE_CXX_COMPILER_VERSION}. See docs/installing.md.")
endif()

option(LIFEREEL_WERROR "Treat warnings as errors" OFF)
option(LIFEREEL_UNITY "Compile several sources at a time, for a quicker build" ON)
option(BUILD_TESTING "Build the tests and the kernel benchmarks" ON)
option(LIFEREEL_FUZZ "Link the fuzzers; see scripts/fuzz" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)  # There are none, and the scan would read every source twice.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 12)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(cmake/Dependencies.cmake)
include(cmake/Fonts.cmake)
include(cmake/Modules.cmake)

# Each module may use only those above it.
lifereel_module(base PUBLIC fmt::fmt PkgConfig::GMP PRIVATE ${CMAKE_DL_LIBS} PkgConfig::GLib PkgConfig::Png PkgConfig::XXHash)
lifereel_module(life VECTORISED USES base PRIVATE absl::flat_hash_map)
lifereel_module(formats UNITY USES life PRIVATE ZLIB::ZLIB nlohmann_json::nlohmann_json)
lifereel_module(engine VECTORISED USES life PRIVATE hwy::hwy absl::flat_hash_map TBB::tbb)

lifereel_module(proof UNITY USES engine formats PRIVATE absl::flat_hash_map absl::flat_hash_set absl::node_hash_map nlohmann_json::nlohmann_json)
lifereel_module(scene UNITY USES formats PRIVATE PkgConfig::Yaml nlohmann_json::nlohmann_json)
lifereel_module(maths USES base PRIVATE PkgConfig::HarfBuzz PkgConfig::GLib)
lifereel_module(text USES maths PRIVATE PkgConfig::Pango PkgConfig::Markdown)
# conda-forge's cmark-gfm includes a config.h that it does not install, and that C++ has no need of.
file(CONFIGURE OUTPUT cmark/config.h CONTENT "")
target_include_directories(lifereel_text PRIVATE ${PROJECT_BINARY_DIR}/cmark)
target_include_directories(lifereel_text SYSTEM PRIVATE ${Icu_INCLUDE_DIRS})  # It is loaded when first needed.
lifereel_module(artwork USES text PRIVATE PkgConfig::Pango PkgConfig::Jpeg)
target_include_directories(lifereel_artwork SYSTEM PRIVATE ${Rsvg_INCLUDE_DIRS})  # It is loaded when first needed.
lifereel_module(ffmpeg USES base)
target_include_directories(lifereel_ffmpeg SYSTEM PUBLIC ${FFmpeg_INCLUDE_DIRS})  # It is loaded when first needed.
lifereel_module(sound VECTORISED USES ffmpeg)
lifereel_module(frame USES scene artwork)
lifereel_module(plan UNITY USES frame proof sound PRIVATE nlohmann_json::nlohmann_json)
lifereel_module(canvas VECTORISED USES artwork PRIVATE PkgConfig::Cairo hwy::hwy)
lifereel_module(encode VECTORISED USES sound
  PRIVATE PkgConfig::Deflate PkgConfig::WebP PkgConfig::X264 hwy::hwy absl::flat_hash_map TBB::tbb)
lifereel_module(draw VECTORISED UNITY USES frame canvas)
lifereel_module(web USES base)
lifereel_module(player USES draw plan web PRIVATE PkgConfig::Deflate absl::flat_hash_map nlohmann_json::nlohmann_json TBB::tbb)
lifereel_module(reader UNITY USES draw plan)
lifereel_module(batch UNITY USES reader encode player PRIVATE nlohmann_json::nlohmann_json TBB::tbb)
set_source_files_properties(src/batch/version.cpp PROPERTIES COMPILE_DEFINITIONS LIFEREEL_VERSION="${PROJECT_VERSION}")

find_package(CLI11 REQUIRED)
file(GLOB cli_sources CONFIGURE_DEPENDS src/cli/*.cpp)
add_executable(lifereel ${cli_sources})
target_link_libraries(lifereel PRIVATE lifereel_batch CLI11::CLI11 nlohmann_json::nlohmann_json TBB::tbb)
lifereel_warnings(lifereel)
set_target_properties(lifereel PROPERTIES UNITY_BUILD ${LIFEREEL_UNITY})
set_source_files_properties(src/cli/options.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
configure_file(src/cli/lifereel-pandoc . COPYONLY)
target_precompile_headers(lifereel PRIVATE ${lifereel_common_headers} <nlohmann/json.hpp>)

file(GLOB patterns CONFIGURE_DEPENDS patterns/*.rle patterns/*.rle3)
file(GLOB rules CONFIGURE_DEPENDS rules/*.rule)
file(GLOB languages CONFIGURE_DEPENDS src/text/languages/*.txt)
file(GLOB web_files CONFIGURE_DEPENDS src/web/files/*)
file(GLOB starters CONFIGURE_DEPENDS starters/*)
lifereel_embed(batch starter_files ${starters})
lifereel_embed(web web_files ${web_files})
lifereel_embed(life rule_files ${rules})
lifereel_embed(formats pattern_files ${patterns})
lifereel_embed(text language_files ${languages})
lifereel_embed(text font_files ${plain_fonts})
lifereel_embed(text style_font_files ${style_fonts})
lifereel_embed(maths maths_font_files ${maths_font})

# Highway builds its AVX-512 target with vector population counts and funnel shifts only on request.
target_compile_definitions(lifereel_engine PRIVATE HWY_WANT_AVX3_DL)

include(cmake/Install.cmake)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()

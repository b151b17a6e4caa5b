find_package(benchmark REQUIRED)
add_executable(kernels kernels.cpp)
target_link_libraries(kernels PRIVATE lifereel_batch benchmark::benchmark_main hwy::hwy)
lifereel_warnings(kernels)

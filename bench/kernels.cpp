// The inner loops, at each vector level that the processor has.
#include <benchmark/benchmark.h>
#include <hwy/targets.h>

#include "lifereel/canvas/raster.hpp"
#include "lifereel/encode/png.hpp"
#include "lifereel/engine/engine.hpp"

namespace lifereel {
namespace {

constexpr int kSide = 512;

void for_each_level(benchmark::internal::Benchmark* benchmark) {
  for (const int64_t target : {HWY_AVX3_DL, HWY_AVX3, HWY_AVX2, HWY_SSE4}) {
    if ((hwy::SupportedTargets() & target) != 0) benchmark->Arg(target);
  }
}

void use_level(benchmark::State& state) {
  hwy::SetSupportedTargetsForTest(state.range(0));
  state.SetLabel(hwy::TargetName(state.range(0)));
}

void step(benchmark::State& state, const char* rule) {
  use_level(state);
  constexpr int kSteps = 32;
  const Grid soup = make_soup(kSide, kSide, 0.4, 1);
  const Rule parsed = parse_rule(rule);
  while (state.KeepRunning()) benchmark::DoNotOptimize(advanced(soup, parsed, kSteps));
  state.SetItemsProcessed(state.iterations() * kSteps * kSide * kSide);
}

Picture soup_picture(double pitch) {
  const Field<uint8_t> cells = make_soup(960, 540, 0.2, 1).states({0, 0, 960, 540});
  Picture picture{{1920, 1080}, Color::rgb(0xffffff)};
  picture.add(
      Mosaic{{{}, {pitch, pitch}, 0, false, 960, 540, cells.values}, {Color::rgb(0xffffff), Color::rgb(0)}});
  return picture;
}

void rasterise(benchmark::State& state) {
  use_level(state);
  Raster raster;
  while (state.KeepRunning()) raster.draw(soup_picture(2.3 + real(state.iterations() % 2) / 10));
}

void compress_png(benchmark::State& state) {
  Raster raster;
  raster.draw(soup_picture(8));
  while (state.KeepRunning()) benchmark::DoNotOptimize(encode_png(raster.image()));
}

BENCHMARK_CAPTURE(step, life, "B3/S23")->Apply(for_each_level);
BENCHMARK_CAPTURE(step, counted, "B36/S23")->Apply(for_each_level);
BENCHMARK_CAPTURE(step, isotropic, "B3/S2-i34q")->Apply(for_each_level);
BENCHMARK_CAPTURE(step, generations, "345/2/4")->Apply(for_each_level);
BENCHMARK_CAPTURE(step, larger_than_life, "Bugs")->Apply(for_each_level);
BENCHMARK(rasterise)->Apply(for_each_level);
BENCHMARK(compress_png);

}  // namespace
}  // namespace lifereel

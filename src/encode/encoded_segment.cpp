#include "encoded_segment.hpp"

#include "lifereel/base/digest.hpp"

namespace lifereel {
namespace {

using ffmpeg::lib;

ffmpeg::Owned<AVPacket> properties_of(const AVPacket& packet) {
  auto copy = ffmpeg::own(lib().av_packet_alloc());
  ffmpeg::check(lib().av_packet_copy_props(copy.get(), &packet), "encode the video");
  return copy;
}

}  // namespace

EncodedSegment::EncodedSegment(const AVCodecContext& encoder, Staging& staging, const fs::path& target)
    : parameters_(ffmpeg::own(lib().avcodec_parameters_alloc())),
      spool_(FileWriter::scratch(staging, target)) {
  ffmpeg::check(lib().avcodec_parameters_from_context(parameters_.get(), &encoder), "encode the video");
}

void EncodedSegment::add(const AVPacket& packet) {
  const std::string_view bytes(reinterpret_cast<const char*>(packet.data), packet.size);
  spool_.append(bytes);
  frames_.push_back({properties_of(packet), spooled_, packet.size, digest(bytes)});
  spooled_ += packet.size;
}

void EncodedSegment::for_each_packet(const std::function<void(AVPacket&)>& visit) {
  for (const Frame& frame : frames_) {
    std::string bytes = spool_.read_back(frame.offset, frame.size);
    bytes.append(AV_INPUT_BUFFER_PADDING_SIZE, '\0');
    const auto packet = properties_of(*frame.properties);
    packet->data = reinterpret_cast<uint8_t*>(bytes.data());
    packet->size = frame.size;
    visit(*packet);
  }
}

}  // namespace lifereel

#pragma once

// FFmpeg, loaded on first use: it brings over 130 libraries, which would add a tenth of a second to every
// start of the program. Private to core/camera.

#include <memory>
#include <string>

extern "C" {
#include <libavcodec/avcodec.h>
#include <libavformat/avformat.h>
#include <libswscale/swscale.h>
}

#include "core/base/result.h"
#include "core/telemetry/camera_frame.h"

namespace reins {

// clang-format off
#define REINS_FFMPEG_FUNCTIONS(X) \
  X(av_dict_free) X(av_dict_set) X(av_frame_alloc) X(av_frame_free) X(av_frame_get_buffer) \
  X(av_frame_make_writable) X(av_frame_unref) X(av_log_set_level) X(av_rescale_q) X(av_strerror) \
  X(av_new_packet) X(av_packet_alloc) X(av_packet_free) X(av_packet_rescale_ts) X(av_packet_unref) \
  X(avcodec_alloc_context3) X(avcodec_find_decoder) X(avcodec_find_encoder_by_name) X(avcodec_flush_buffers) \
  X(avcodec_free_context) X(avcodec_open2) X(avcodec_parameters_from_context) X(avcodec_parameters_to_context) \
  X(avcodec_receive_frame) X(avcodec_receive_packet) X(avcodec_send_frame) X(avcodec_send_packet) \
  X(av_find_best_stream) X(av_guess_frame_rate) X(av_read_frame) X(av_write_frame) X(av_write_trailer) \
  X(avformat_alloc_output_context2) X(avformat_close_input) X(avformat_find_stream_info) \
  X(avformat_free_context) X(avformat_new_stream) X(avformat_open_input) X(avformat_write_header) \
  X(avio_closep) X(avio_open) \
  X(sws_freeContext) X(sws_getCoefficients) X(sws_getContext) X(sws_scale) X(sws_getColorspaceDetails) \
  X(sws_setColorspaceDetails)
// clang-format on

struct Ffmpeg {
// NOLINTNEXTLINE(bugprone-macro-parentheses): it declares a member.
#define REINS_FFMPEG_MEMBER(name) decltype(&::name) name = nullptr;
  REINS_FFMPEG_FUNCTIONS(REINS_FFMPEG_MEMBER)
#undef REINS_FFMPEG_MEMBER
};

/// From any thread, before anything else here is used.
Result<> loadFfmpeg();
const Ffmpeg& av();

std::string ffmpegMessage(int code);

struct FfmpegDeleter {
  void operator()(AVFrame* frame) const { av().av_frame_free(&frame); }
  void operator()(AVPacket* packet) const { av().av_packet_free(&packet); }
  void operator()(AVCodecContext* codec) const { av().avcodec_free_context(&codec); }
  void operator()(SwsContext* scaler) const { av().sws_freeContext(scaler); }
};

template <class Object>
using Owned = std::unique_ptr<Object, FfmpegDeleter>;

class FfmpegOptions {
 public:
  FfmpegOptions(std::initializer_list<std::pair<const char*, const char*>> entries);
  ~FfmpegOptions() { av().av_dict_free(&dictionary_); }
  FfmpegOptions(const FfmpegOptions&) = delete;
  FfmpegOptions& operator=(const FfmpegOptions&) = delete;

  AVDictionary** get() { return &dictionary_; }

 private:
  AVDictionary* dictionary_ = nullptr;
};

/// Brings pictures to one size and pixel format. YUV comes out as BT.601.
class Converter {
 public:
  /// The result lasts until the next call.
  Result<AVFrame*> convert(const AVFrame& from, ImageSize size, AVPixelFormat format, int flags);

 private:
  struct Job {
    ImageSize from_size;
    int from_format = 0;
    AVColorSpace from_space = AVCOL_SPC_UNSPECIFIED;
    AVColorRange from_range = AVCOL_RANGE_UNSPECIFIED;
    ImageSize size;
    AVPixelFormat format = AV_PIX_FMT_NONE;
    int flags = 0;

    bool operator==(const Job&) const = default;
  };

  Result<> prepare(const Job& job);

  Job job_;
  Owned<SwsContext> scaler_;
  Owned<AVFrame> result_;
};

inline constexpr int kExactScaling = SWS_BICUBIC | SWS_ACCURATE_RND | SWS_FULL_CHR_H_INT;

}  // namespace reins

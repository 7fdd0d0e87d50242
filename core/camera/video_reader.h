#pragma once

// Private to core/camera.

#include "core/camera/ffmpeg.h"

namespace reins {

/// The pictures of a local video file, in order and over and over.
class VideoReader {
 public:
  static Result<std::unique_ptr<VideoReader>> open(const std::string& path);
  ~VideoReader();
  VideoReader(const VideoReader&) = delete;
  VideoReader& operator=(const VideoReader&) = delete;

  ImageSize size() const { return size_; }
  double rateHz() const { return rate_hz_; }

  /// It lasts until the next call.
  Result<const AVFrame*> next();

 private:
  explicit VideoReader(std::string path) : path_(std::move(path)) {}
  Result<> rewind();
  Result<> openDecoder();
  Result<> feedDecoder();
  Failure unplayable(const std::string& cause) const;

  std::string path_;
  AVFormatContext* file_ = nullptr;
  int stream_ = 0;
  ImageSize size_;
  double rate_hz_ = 0;
  bool gave_picture_ = false;  // In this pass.
  Owned<AVCodecContext> codec_;
  Owned<AVPacket> packet_{av().av_packet_alloc()};
  Owned<AVFrame> picture_{av().av_frame_alloc()};
};

}  // namespace reins

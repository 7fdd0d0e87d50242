#include "core/camera/ffmpeg.h"

#include <array>

#include <dlfcn.h>

namespace reins {
namespace {

Ffmpeg functions;

Result<> load() {
  const auto missing = [] {
    return failed(std::string("cameras and video need FFmpeg's libraries: ") + dlerror() +
                  ". Install libavformat" AV_STRINGIFY(
                      LIBAVFORMAT_VERSION_MAJOR) " and libswscale" AV_STRINGIFY(LIBSWSCALE_VERSION_MAJOR));
  };
  // Each also finds the symbols of the libraries that it needs.
  void* const format = dlopen("libavformat.so." AV_STRINGIFY(LIBAVFORMAT_VERSION_MAJOR), RTLD_LAZY);
  if (format == nullptr) return missing();
  void* const scale = dlopen("libswscale.so." AV_STRINGIFY(LIBSWSCALE_VERSION_MAJOR), RTLD_LAZY);
  if (scale == nullptr) return missing();
  bool complete = true;
  const auto find = [&]<class Function>(Function& function, const char* name) {
    if (!complete) return;
    function =
        reinterpret_cast<Function>(dlsym(std::string_view(name).starts_with("sws_") ? scale : format, name));
    complete = function != nullptr;
  };
#define REINS_FFMPEG_FIND(name) find(functions.name, #name);
  REINS_FFMPEG_FUNCTIONS(REINS_FFMPEG_FIND)
#undef REINS_FFMPEG_FIND
  if (!complete) return missing();
  functions.av_log_set_level(AV_LOG_QUIET);
  return {};
}

}  // namespace

Result<> loadFfmpeg() {
  static const Result<> loaded = load();
  return loaded;
}

const Ffmpeg& av() { return functions; }

std::string ffmpegMessage(int code) {
  std::array<char, AV_ERROR_MAX_STRING_SIZE> text{};
  av().av_strerror(code, text.data(), text.size());
  return text.data();
}

FfmpegOptions::FfmpegOptions(std::initializer_list<std::pair<const char*, const char*>> entries) {
  for (const auto& [key, value] : entries) av().av_dict_set(&dictionary_, key, value, 0);
}

Result<> Converter::prepare(const Job& job) {
  job_ = {};
  scaler_.reset(av().sws_getContext(job.from_size.width, job.from_size.height,
                                    static_cast<AVPixelFormat>(job.from_format), job.size.width,
                                    job.size.height, job.format, job.flags, nullptr, nullptr, nullptr));
  result_.reset(av().av_frame_alloc());
  if (!scaler_ || !result_) return failed("its pictures cannot be converted");
  result_->width = job.size.width;
  result_->height = job.size.height;
  result_->format = job.format;
  if (const int code = av().av_frame_get_buffer(result_.get(), 0); code < 0)
    return failed(ffmpegMessage(code));

  int* from_matrix = nullptr;
  int* matrix = nullptr;
  int from_full = 0, full = 0, brightness = 0, contrast = 0, saturation = 0;
  if (av().sws_getColorspaceDetails(scaler_.get(), &from_matrix, &from_full, &matrix, &full, &brightness,
                                    &contrast, &saturation) >= 0) {
    const int from_space = job.from_space == AVCOL_SPC_BT709 ? SWS_CS_ITU709 : SWS_CS_ITU601;
    av().sws_setColorspaceDetails(scaler_.get(), av().sws_getCoefficients(from_space),
                                  job.from_range == AVCOL_RANGE_JPEG ? 1 : from_full,
                                  av().sws_getCoefficients(SWS_CS_ITU601), full, brightness, contrast,
                                  saturation);
  }
  job_ = job;
  return {};
}

Result<AVFrame*> Converter::convert(const AVFrame& from, ImageSize size, AVPixelFormat format, int flags) {
  const Job job{
      {from.width, from.height}, from.format, from.colorspace, from.color_range, size, format, flags};
  if (job != job_) REINS_TRY(prepare(job));
  int code = av().av_frame_make_writable(result_.get());
  if (code >= 0)
    code = av().sws_scale(scaler_.get(), from.data, from.linesize, 0, from.height, result_->data,
                          result_->linesize);
  if (code < 0) return failed(ffmpegMessage(code));
  return result_.get();
}

}  // namespace reins

#pragma once

// An MCAP file of ROS 2 messages: chunked, indexed and compressed with zstd.

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "core/base/clock.h"
#include "core/export/output.h"

struct ZSTD_CCtx_s;

namespace reins {

class McapFile {
 public:
  using Channel = std::uint16_t;
  using Pairs = std::vector<std::pair<std::string, std::string>>;

  static Result<McapFile> create(const std::string& path);

  /// `definition` is the text of the .msg file with those that it depends on.
  Channel addChannel(const std::string& topic, const std::string& type, const std::string& definition,
                     const std::string& qos);

  /// Times count from 1970.
  void addMessage(Channel channel, Nanos log_ns, Nanos publish_ns, std::string_view cdr);

  /// Call this often: it is where messages are written.
  Result<> writeFullChunk();

  Result<> addMetadata(const std::string& name, const Pairs& pairs);
  Result<> addAttachment(const std::string& name, const std::string& media_type, std::string_view bytes);
  Result<> close();

 private:
  struct ChannelState {
    std::uint64_t messages = 0;
    std::string index;  // Of the chunk that is being filled.
  };

  struct Span {
    std::uint64_t first_ns = UINT64_MAX;
    std::uint64_t last_ns = 0;
    void include(std::uint64_t ns);
  };

  /// Records of one kind, for the summary.
  struct Group {
    std::string records;
    std::uint32_t count = 0;
  };

  McapFile();
  void summarise(std::uint8_t opcode, const std::string& content);
  Result<> writeChunk();
  std::string statistics();

  std::unique_ptr<OutputFile> file_;
  std::unique_ptr<ZSTD_CCtx_s, std::size_t (*)(ZSTD_CCtx_s*)> compressor_;
  std::map<std::string, std::uint16_t> schemas_;
  std::vector<ChannelState> channels_;
  std::map<std::uint8_t, Group> summary_;
  std::string chunk_;
  std::string compressed_;
  Span chunk_span_;
  Span file_span_;
};

}  // namespace reins

#include "core/export/hdf5_file.h"

#include <algorithm>
#include <cerrno>

#include <hdf5.h>

#include "core/export/output.h"

namespace reins {
namespace {

// Left alone, the cache of the file's structure grows to several hundred megabytes of heap.
constexpr std::size_t kStructureCacheBytes = std::size_t{512} * 1024;

hid_t limitedCache() {
  const hid_t access = H5Pcreate(H5P_FILE_ACCESS);
  H5AC_cache_config_t cache{.version = H5AC__CURR_CACHE_CONFIG_VERSION};
  H5Pget_mdc_config(access, &cache);
  cache.set_initial_size = true;
  cache.initial_size = cache.min_size = cache.max_size = kStructureCacheBytes;
  H5Pset_mdc_config(access, &cache);
  return access;
}

hid_t utf8Type() {
  const hid_t type = H5Tcopy(H5T_C_S1);
  H5Tset_size(type, H5T_VARIABLE);
  H5Tset_cset(type, H5T_CSET_UTF8);
  return type;
}

hid_t spaceOf(const std::vector<hsize_t>& shape) {
  return H5Screate_simple(static_cast<int>(shape.size()), shape.data(), nullptr);
}

}  // namespace

class Hdf5File::Handle {
 public:
  Handle(Hdf5File& file, hid_t id) : file_(file), id_(file.checked(id)) {}
  ~Handle() {
    if (id_ >= 0) file_.checked(H5Idec_ref(id_));  // Closing an array is what writes a small one.
  }
  Handle(const Handle&) = delete;
  Handle& operator=(const Handle&) = delete;

  operator hid_t() const { return id_; }

 private:
  Hdf5File& file_;
  hid_t id_;
};

Hdf5File::Hdf5File(std::string path) : path_(std::move(path)) {
  // At exit, HDF5 1.10 crashes on a file that it failed to close, as on a full disk.
  H5dont_atexit();
  H5Eset_auto2(H5E_DEFAULT, nullptr, nullptr);
  const Handle access(*this, limitedCache());
  file_ = checked(H5Fcreate(path_.c_str(), H5F_ACC_EXCL, H5P_DEFAULT, access));
}

Hdf5File::~Hdf5File() { (void)close(); }

Result<> Hdf5File::close() {
  if (file_ >= 0) checked(H5Fclose(std::exchange(file_, -1)));
  return status_;
}

std::int64_t Hdf5File::checked(std::int64_t result) {
  if (result < 0 && status_) status_ = unwritable(path_);
  return result;
}

Hdf5File::Handle Hdf5File::create(const std::string& name, std::int64_t type, std::int64_t space) {
  const Handle link(*this, H5Pcreate(H5P_LINK_CREATE));
  H5Pset_create_intermediate_group(link, 1);
  return {*this, H5Dcreate2(file_, name.c_str(), type, space, link, H5P_DEFAULT, H5P_DEFAULT)};
}

void Hdf5File::createArray(const std::string& name, Type type, const std::vector<std::uint64_t>& shape) {
  if (!status_) return;
  const Handle space(*this, spaceOf({shape.begin(), shape.end()}));
  create(name,
         type == Type::Float64 ? H5T_NATIVE_DOUBLE
         : type == Type::Int64 ? H5T_NATIVE_INT64
                               : H5T_NATIVE_UINT8,
         space);
}

void Hdf5File::writeRows(const std::string& name, std::uint64_t first, std::uint64_t count,
                         const void* values) {
  if (!status_ || count == 0) return;
  const Handle array(*this, H5Dopen2(file_, name.c_str(), H5P_DEFAULT));
  const Handle type(*this, H5Dget_type(array));
  const Handle in_file(*this, H5Dget_space(array));
  if (!status_) return;
  std::vector<hsize_t> shape(static_cast<std::size_t>(H5Sget_simple_extent_ndims(in_file)));
  std::vector<hsize_t> start(shape.size());
  H5Sget_simple_extent_dims(in_file, shape.data(), nullptr);
  shape[0] = count;
  start[0] = first;
  const Handle in_memory(*this, spaceOf(shape));
  checked(H5Sselect_hyperslab(in_file, H5S_SELECT_SET, start.data(), nullptr, shape.data(), nullptr));
  checked(H5Dwrite(array, type, in_memory, in_file, H5P_DEFAULT, values));
}

void Hdf5File::writeText(const std::string& name, const std::string& text) {
  if (!status_) return;
  const Handle type(*this, utf8Type());
  const Handle space(*this, H5Screate(H5S_SCALAR));
  const char* const bytes = text.c_str();
  checked(H5Dwrite(create(name, type, space), type, H5S_ALL, H5S_ALL, H5P_DEFAULT,
                   static_cast<const void*>(&bytes)));
}

void Hdf5File::writeNames(const std::string& name, const std::vector<std::string>& names) {
  if (!status_) return;
  std::size_t length = 1;
  for (const std::string& each : names) length = std::max(length, each.size());
  std::string bytes;
  for (const std::string& each : names) bytes.append(each).append(length - each.size(), '\0');
  const Handle type(*this, H5Tcopy(H5T_C_S1));
  H5Tset_size(type, length);
  H5Tset_strpad(type, H5T_STR_NULLPAD);
  const Handle space(*this, spaceOf({names.size()}));
  checked(H5Dwrite(create(name, type, space), type, H5S_ALL, H5S_ALL, H5P_DEFAULT, bytes.data()));
}

void Hdf5File::attach(const std::string& object, const char* name, std::int64_t type, std::int64_t space,
                      const void* value) {
  if (!status_) return;
  const Handle owner(*this, H5Oopen(file_, object.c_str(), H5P_DEFAULT));
  const Handle attribute(*this, H5Acreate2(owner, name, type, space, H5P_DEFAULT, H5P_DEFAULT));
  checked(H5Awrite(attribute, type, value));
}

void Hdf5File::setAttribute(const std::string& object, const char* name, std::int64_t value) {
  attach(object, name, H5T_NATIVE_INT64, Handle(*this, H5Screate(H5S_SCALAR)), &value);
}

void Hdf5File::setAttribute(const std::string& object, const char* name, const std::string& text) {
  const char* const bytes = text.c_str();
  attach(object, name, Handle(*this, utf8Type()), Handle(*this, H5Screate(H5S_SCALAR)),
         static_cast<const void*>(&bytes));
}

void Hdf5File::setAttribute(const std::string& object, const char* name, const std::vector<double>& values) {
  attach(object, name, H5T_NATIVE_DOUBLE, Handle(*this, spaceOf({values.size()})), values.data());
}

}  // namespace reins
